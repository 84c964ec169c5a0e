"""An analysis in the two forms that `critical-path analyze` gives: JSON and text."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from critical_path.engine import Analysis
from critical_path.engine.characters import character_of


def as_json(analysis: Analysis) -> dict[str, Any]:
    board, character = analysis.board, character_of(analysis)
    return {
        "id": board.net_id,
        "size": f"{board.width}x{board.height}",
        "tile_mix": analysis.tile_mix,
        "solutions": analysis.solutions,
        "guess_free": analysis.guess_free,
        "hardest_technique": analysis.hardest_technique,
        "techniques": analysis.techniques,
        "steps": [len(step) for step in analysis.steps],
        "depth": analysis.depth,
        "largest_cascade": analysis.largest_cascade,
        "max_reach": analysis.max_reach,
        "mean_reach": analysis.mean_reach,
        "winding": analysis.winding,
        "min_taps": analysis.min_taps,
        "hard_moments": analysis.hard_moments,
        "character": character.id if character else None,
        "graph": [{**asdict(each), "step": number} for number, step in enumerate(analysis.steps, 1) for each in step],
    }


def as_text(analysis: Analysis) -> str:
    """Every fact but the graph, one a line, under the same names."""
    facts = as_json(analysis) | {"solutions": ("0", "1", "2 or more")[analysis.solutions]}
    lines = [f"  {name:<18} {_plain(value)}" for name, value in facts.items() if name not in ("id", "graph")]
    return "\n".join([facts["id"], *lines])


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {count}" for name, count in value.items() if count) or "-"
    if isinstance(value, list):
        return " ".join(map(str, value)) or "-"
    return "-" if value is None else str(value)
