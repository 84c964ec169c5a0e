"""Joined modules behave as they did apart, or are not joined."""

import subprocess

import pytest

from critical_path.server.web.assets import Asset
from critical_path.server.web.packs import PackError, pack, pack_styles


def _pack(**sources):
    files = {f"/static/a/{name}.js": text for name, text in sources.items()} | {"/static/vendor/v.js": "export{}"}
    return pack("/static/a/main.js", {path: Asset(text.encode(), "text/javascript") for path, text in files.items()})


def test_joined_modules_run_once_in_order_and_keep_their_own_names(tmp_path):
    packed = _pack(
        main="import {\nb,\n} from './b.js';\nimport { c as d } from '../a/c.js';\n"
        "console.log(await b(), d.n, Math.PI > 3);",
        b="import { c } from './c.js';\nconst own = 1;\nexport async function b() { return c.n += own; }",
        c="const own = 40;\nexport const c = { n: own };\nexport class Math {}",
    )
    (tmp_path / "pack.mjs").write_bytes(packed.asset.body)
    script = "import * as all from './pack.mjs'; console.log(Object.keys(all).join(), all.c.n)"
    done = subprocess.run(["node", "--input-type=module", "-e", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("41 41 true\nMath,b,c 41\n", "")


def test_lazy_and_vendored_modules_stay_apart_at_their_own_addresses():
    packed = _pack(main="import { v } from '../vendor/v.js';\nimport('./lazy.js');", lazy="")
    assert (packed.joined, packed.apart) == (["/static/a/main.js"], ["/static/vendor/v.js"])
    assert b"import('/static/a/lazy.js')" in packed.asset.body


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("export const a = 2;", "two modules export a"),
        ("import { a } from './main.js';", "import each other"),
        ("import { c } from './gone.js';", "gone.js is missing"),
        ("export let b = 1;", "b.js has more than"),
        ("export default 1;", "b.js has more than"),
        ("import './main.js';", "b.js has more than"),
        ("import.meta.url;", "b.js has more than"),
        ("import(`./${name}.js`);", "b.js has more than"),
    ],
)
def test_modules_that_joining_would_change_are_refused_with_the_reason(source, reason):
    with pytest.raises(PackError, match=reason):
        _pack(main="import { b } from './b.js';\nexport const a = 1;", b=source)


def test_stylesheets_keep_their_order_and_the_line_breaks_that_mean_something():
    sheets = [Asset(text, "text/css") for text in (b"\n\na\nb {\nmargin: 0\n1px;\n}\n", b"c {\n}")]
    assert pack_styles(sheets).body.strip() == b"a\nb {margin: 0\n1px;}c {}"
