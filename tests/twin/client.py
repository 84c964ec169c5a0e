"""The client's rules, run under Node, and the random games that both sides are given."""

import json
import shutil
import subprocess
from pathlib import Path

from critical_path.engine import Attempt, witness

_HERE = Path(__file__).parent


def client(job, inputs):
    node = shutil.which("node")
    assert node, "The twin's tests need Node.js 20 or later on the PATH."
    done = subprocess.run([node, _HERE / "run.js"], input=json.dumps([job, inputs]), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def vectors(name):
    return json.loads((_HERE / "vectors.json").read_text("utf-8"))[name]


def logged(moves):
    """Moves such as `["turn", 3, 1]` as events, a second apart."""
    return [[kind, seq, 1000 * seq, *values] for seq, (kind, *values) in enumerate(moves, 1)]


def numbers_of(bits):
    return [tile for tile in range(bits.bit_length()) if bits >> tile & 1]


def random_event(attempt, rng):
    """A legal event. It often returns to the last tile, and often makes progress, so that rare paths are common."""
    place = (attempt.seq + 1, attempt.ms + rng.randrange(900))
    roll, tile = rng.random(), rng.randrange(len(attempt.tiles))
    if roll < 0.02:
        return ("reset", *place)
    if roll < 0.08:
        return ("hint", *place)
    quarters = rng.randint(1, 3)
    if roll < 0.35 and attempt.seq and (last := attempt.events()[-1])[0] == "turn":
        tile = last[3]
    elif roll < 0.7:
        tile, quarters = rng.choice(witness(attempt.board))[3:]
    if roll > 0.93 or attempt.pins >> tile & 1:
        return ("pin", *place, tile, not attempt.pins >> tile & 1)
    return ("turn", *place, tile, quarters)


def played_on(dealt, events, count, rng):
    """The attempt after `count` more random events, stopping short of a win."""
    attempt = Attempt.replay(dealt, events)
    for _ in range(count):
        attempt.apply(random_event(attempt, rng))
        if attempt.solved:
            return Attempt.replay(dealt, attempt.events()[:-1])
    return attempt


def about(dealt):
    return {"size": dealt.width, "dealt": list(dealt.tiles)}
