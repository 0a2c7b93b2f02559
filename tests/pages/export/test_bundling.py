"""The bundle behaves as its modules do."""

import subprocess

import pytest

from pages.export.bundling import bundle_modules

SOURCES = {
    "main.mjs": 'import {\n  double as twice,\n  Box,\n} from "./lib/a.mjs";\nimport * as b from "./b.mjs";\n'
    "const secret = 1;\nconsole.log(secret, twice(b.BASE), new Box().size, Object.keys(b).sort());\n",
    "lib/a.mjs": 'import { BASE } from "../b.mjs";\nconst secret = 2;\n'
    "export function double(value) { return secret * value; }\nexport class Box { size = BASE; }\n",
    "b.mjs": "export const BASE = 21;\nexport async function load() {} // the last line",
}


def test_bundle_prints_what_the_modules_print(tmp_path):
    (tmp_path / "lib").mkdir()
    for name, source in (SOURCES | {"bundle.mjs": bundle_modules(SOURCES)}).items():
        (tmp_path / name).write_text(source)
    expected, actual = (subprocess.check_output(["node", tmp_path / name]) for name in ("main.mjs", "bundle.mjs"))
    assert actual == expected == b"1 42 21 [ 'BASE', 'load' ]\n"


@pytest.mark.parametrize(
    "source", ["export default 1;", "export let count = 0;", 'import x from "./b.js";', 'import { x } from "./a.js";']
)
def test_unsupported_statement_or_cycle_raises(source):
    with pytest.raises(ValueError, match=r"cannot be bundled|cycle"):
        bundle_modules({"a.js": source})
