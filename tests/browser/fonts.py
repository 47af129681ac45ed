"""The fonts that the tests' Chromium sees: those locked in package-lock.json, and none of the machine's.

They are chosen through fontconfig, which Chromium asks only on Linux.
"""

from pathlib import Path
from xml.sax.saxutils import escape

PACKAGES = Path(__file__).parents[2] / "node_modules"
FOLDERS = [PACKAGES / "dejavu-fonts-ttf" / "ttf", PACKAGES / "@expo-google-fonts" / "arimo"]
WIDE = "DejaVu Sans"
# Liberation Sans is this font under another name. Both have the widths of Arial.
NARROW = "Arimo"


def write_config(folder, sans):
    """Writes a fontconfig file in which `sans` is the system's font, and returns its path."""
    for fonts in FOLDERS:
        assert fonts.is_dir(), f"{fonts} is missing. Run `npm ci`."
    named = {"serif": "DejaVu Serif", "monospace": "DejaVu Sans Mono"}
    # What Chromium asks for when a page says serif or monospace.
    named |= {"Times New Roman": named["serif"], "Courier New": named["monospace"]}
    parts = [
        *(f"<dir>{escape(str(fonts))}</dir>" for fonts in FOLDERS),
        f"<cachedir>{escape(str(folder))}</cachedir>",
        *(
            f'<alias binding="same"><family>{asked}</family><prefer><family>{given}</family></prefer></alias>'
            for asked, given in named.items()
        ),
        f'<match><edit name="family" mode="append_last"><string>{sans}</string></edit></match>',
        '<match><edit name="hintstyle"><const>hintslight</const></edit></match>',
    ]
    config = folder / "fonts.conf"
    config.write_text(f"<fontconfig>{''.join(parts)}</fontconfig>", encoding="utf-8")
    return config


def drawn_in(page, selector):
    """The families in which Chromium really drew an element's text."""
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return {font["familyName"] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]}
