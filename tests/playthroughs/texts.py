"""To accept a change, run these tests with PADDOCK_REGENERATE=1 and read the diff."""

import os
from pathlib import Path


def check_is_as_kept(name, lines):
    path, text = Path(__file__).with_name(f"{name}.txt"), "\n".join(lines) + "\n"
    if os.environ.get("PADDOCK_REGENERATE"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert path.read_text(encoding="utf-8") == text, "if that is meant, run again with PADDOCK_REGENERATE=1"
