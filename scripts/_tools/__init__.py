"""What the scripts share. Standard library only."""

import sys

# This file and the scripts keep to syntax that Python 2.7 can parse, so that it gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Paddock needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Install a newer one from https://www.python.org/downloads/ and run this command with it."
    )
