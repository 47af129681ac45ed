"""Gives a page's links their digests, joins its style sheets, and preloads what the other files import."""

import re
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from paddock.web.assets.files import ROOT, StaticFiles, name_at
from paddock.web.assets.joining import with_imports

# Users' text can't match, since its quotes are escaped.
_LINK: Final = re.compile(r'="(/static/[^"#?]+)')
_ADJACENT_SHEETS: Final = re.compile(r'(?:<link rel="stylesheet" href="/static/[^"]+">\s*){2,}')
# An installed app looks for changes at the address from which it was installed.
_MANIFEST: Final = "/static/manifest.webmanifest"
_PRELOADS: Final = {
    "js": Markup('<link rel="modulepreload" href="{}">\n'),
    "css": Markup('<link rel="preload" as="style" href="{}">\n'),
}


def linked(html: str, files: StaticFiles) -> str:
    addresses: dict[str, str] = {}

    def with_digest(link: re.Match[str]) -> str:
        if link[1] not in addresses:
            name = name_at(link[1])
            addresses[link[1]] = name if name == _MANIFEST else files.address_of(name)
        return f'="{addresses[link[1]]}'

    def as_one(sheets: re.Match[str]) -> str:
        name = ROOT + ",".join(name_at(link).removeprefix(ROOT) for link in _LINK.findall(sheets[0]))
        return f'<link rel="stylesheet" href="{name}">' if files.find(name) else sheets[0]

    html = _LINK.sub(with_digest, _ADJACENT_SHEETS.sub(as_one, html))
    return html.replace("</head>", f"{_preloads(files, tuple(addresses))}</head>", 1)


@lru_cache(maxsize=256)
def _preloads(files: StaticFiles, links: tuple[str, ...]) -> str:
    names = [name_at(link) for link in links if link.rpartition(".")[2] in _PRELOADS]
    imported = [name for name in with_imports(names, files.text_of) if name not in names]
    return "".join(
        _PRELOADS["js" if name.endswith(".js") else "css"].format(files.address_of(name)) for name in imported
    )
