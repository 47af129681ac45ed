"""Several style sheets, or modules, as one file."""

import pytest

from paddock.web.assets.joining import joined_modules, joined_sheets


def test_sheets_keep_their_order_and_what_their_addresses_lead_to():
    texts = {
        "/css/first.css": "a { mask: url(#here), url(data:image/png;base64,AA); }",
        "/game/board.css": '@import "parts/inner.css";\n@import "wide.css" (min-width: 9em);\nb {}',
        "/game/parts/inner.css": "i { mask: url('../art.svg#sand'); }",
    }
    joined = joined_sheets(["/css/first.css", "/game/board.css"], texts.get, lambda name: f"/new{name}")
    assert joined.replace("\n", "") == (
        '@import url("/new/game/wide.css") (min-width: 9em);'
        "a { mask: url(#here), url(data:image/png;base64,AA); }"
        'i { mask: url("/new/game/art.svg#sand"); }b {}'
    )


def test_each_module_runs_once_after_those_that_it_imports():
    texts = {
        "/a/one.js": '// One.\nimport { f as g, C } from "../lib.js";\ng(C);',
        "/a/two.js": 'import "../lib.js";\nexport const url = "http://a/*b*/";',
        "/lib.js": "/**\n * @param {number} n\n */\nexport async function f(n) {}\nexport class C {}",
    }
    assert joined_modules(["/a/one.js", "/a/two.js"], texts.get).replace("\n", "") == (
        "export const joinedModules = {};"
        'joinedModules["/lib.js"] = (() => {async function f(n) {}class C {}return { f, C };})();'
        'joinedModules["/a/one.js"] = (() => {const { f: g, C } = joinedModules["/lib.js"];'
        "g(C);return {  };})();"
        'joinedModules["/a/two.js"] = (() => {const url = "http://a/*b*/";return { url };})();'
    )


@pytest.mark.parametrize(
    "line",
    [
        *("export let count = 0;", "export default 1;", 'import * as lib from "./lib.js";', "await ready;"),
        *('const lib = import("./lib.js");', "const here = import.meta.url;", 'import "./one.js";'),
    ],
)
def test_a_module_that_would_act_otherwise_when_joined_is_refused(line):
    with pytest.raises(ValueError, match=r"/one\.js can't be joined"):
        joined_modules(["/one.js"], {"/one.js": line, "/lib.js": ""}.get)
