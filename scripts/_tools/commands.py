"""Runs set-up commands, and explains their failures."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = os.name == "nt"
INTERRUPTED = 130

Command = Sequence[str | Path]

# How pip, uv, npm, apt-get and Playwright say that a host can't be reached.
_OFFLINE = re.compile(
    r"NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|dns error|error sending request"
    r"|connectivity is disabled|ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ETIMEDOUT|Temporary failure resolving"
)


class SetupError(Exception):
    """Something could not be installed. The message says what to do about it."""


def say(message: str) -> None:
    """Standard output is left to the program that is being started."""
    print(message, file=sys.stderr, flush=True)


def captured(
    command: Command, env: Mapping[str, str] | None = None, cwd: Path = ROOT
) -> subprocess.CompletedProcess[str]:
    """Run a command out of sight, with its errors among its output."""
    return subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def run(command: Command, failure: str, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> str:
    """Run a command out of sight and return its output, or raise SetupError with `failure`."""
    try:
        done = captured(command, env, cwd)
    except OSError as error:
        raise SetupError(explain(failure, str(error))) from None
    if done.returncode:
        raise SetupError(explain(failure, done.stdout))
    return done.stdout


def output_of(command: Command) -> str | None:
    """None if the command is missing or fails."""
    try:
        return run(command, "")
    except SetupError:
        return None


def explain(failure: str, output: str) -> str:
    # A compiler's warnings would crowd its errors out.
    lines = [f"  | {line}" for line in output.strip().splitlines() if ": warning: " not in line][-12:]
    lines.append(failure)
    if _OFFLINE.search(output):
        lines.append("The network seems to be out of reach. Check your connection or proxy, and try again.")
    return "\n".join(lines)


@contextmanager
def plain_exits() -> Iterator[None]:
    """End with a message, not a traceback, when set-up fails or is interrupted."""
    try:
        yield
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Set-up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
