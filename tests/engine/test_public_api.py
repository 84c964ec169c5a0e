"""The names that other programs may import."""

from pathlib import Path

from critical_path import engine

PUBLIC = """
Analysis Attempt Board BudgetError Deduction Event EventError GenerationError Hint NetIdError RuledOut Solutions
Tally analyze daily_board daily_size fallback_board find_hint generate parse_net_id solve tally witness
"""
MANUAL = (Path(__file__).parents[2] / "docs/reference/lab.md").read_text()


def test_the_public_names_are_exactly_these():
    assert engine.__all__ == PUBLIC.split()
    assert all(hasattr(engine, name) for name in engine.__all__)


def test_the_manual_covers_every_public_name():
    assert [name for name in engine.__all__ if f"`{name}" not in MANUAL] == []


def test_the_manuals_example_prints_what_it_says(capsys):
    example = MANUAL.split("```python\n")[1].split("```")[0]
    exec(example, {})
    promised = [line.split("# ")[1] for line in example.splitlines() if line.startswith("print(")]
    assert capsys.readouterr().out.splitlines() == promised != []
