"""What the tests of installing and compiling share."""

import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV_BUILD = [sys.executable, "-m", "uv", "build", "--system-certs", f"--python={sys.executable}"]

needs_compiler = pytest.mark.skipif(os.name != "nt" and not shutil.which("cc"), reason="needs a C compiler")
