"""The checks, each tagged with the tiers that run it. `scripts/test.py` fills `.venv` and starts nox there.

A check installs what else it needs, so a missing tool fails only the checks that use it.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import nox
from nox import Session

EVERY_TIER = ["quick", "default", "all"]
MARKERS = {
    "quick": "not (browser or process or lengthy or slow)",
    "default": "not slow",
    # The rest is left to the compiled build: it plays games faster, and checks types as servers call it.
    "all": "browser or (slow and not thorough) or not (slow or process)",
}
ON_COMPILED_BUILD = "not browser and (thorough or not slow)"
# What runs on the lowest declared versions: the server, the commands and each extra.
ON_LOWEST_VERSIONS = [
    "tests/test_dependencies.py",
    "tests/render/test_templating.py",
    "tests/cli/test_saved_forms.py",
    "tests/tables/test_names.py",
    "tests/web/club/test_ladders.py",
    "tests/cli/lab/test_cluster.py::test_compare_and_tune_give_the_local_results",
]
ADAPTERS_ON_LOWEST_VERSIONS = [
    "tests/adapters/test_gymnasium.py::test_gymnasiums_own_check_passes",
    "tests/adapters/test_pettingzoo.py::test_pettingzoos_own_tests_pass",
    "tests/adapters/test_openspiel.py::test_with_the_same_luck_it_is_paddocks_own_game",
]

nox.options.default_venv_backend = "none"
nox.options.tags = ["default"]

# As if `.venv` were the active environment.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
os.environ["UV_SYSTEM_CERTS"] = "1"
# Containers often set this, and then every test's server and worker compiles its imports afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@nox.session(tags=["all"])
def start_compiling(session: Session) -> None:
    """Compiles in the background, on the core that linters and downloads leave idle."""
    install_compiler(session)
    # `compiled` waits for this one's lock. If this one failed, that one tries again and shows why.
    command = [sys.executable, "scripts/_builds.py", str(Path.cwd())]
    subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


@nox.session(tags=EVERY_TIER)
def lock(session: Session) -> None:
    """Checks that uv.lock agrees with pyproject.toml."""
    session.run("uv", "lock", "--check", "--offline", f"--python={sys.executable}")


@nox.session(tags=EVERY_TIER)
@nox.parametrize("arguments", [["check"], ["format", "--check"]], ids=["check", "format"])
def ruff(session: Session, arguments: list[str]) -> None:
    """Checks the style of all Python."""
    session.run("ruff", *arguments)


@nox.session(tags=EVERY_TIER)
def mypy(session: Session) -> None:
    """Checks Python's types."""
    session.run("mypy")
    session.run("mypy", "noxfile.py")


@nox.session(tags=EVERY_TIER)
def imports(session: Session) -> None:
    """Checks which package imports which."""
    session.run("lint-imports", "--no-logo", silent=True)


@nox.session(tags=EVERY_TIER)
def eslint(session: Session) -> None:
    """Checks the style of the browser modules."""
    install_node_modules(session)
    session.run("node", "node_modules/eslint/bin/eslint.js", "--max-warnings=0")


@nox.session(tags=EVERY_TIER)
def tsc(session: Session) -> None:
    """Checks the browser modules' JSDoc types."""
    install_node_modules(session)
    session.run("node", "node_modules/typescript/bin/tsc")


@nox.session(tags=["all"], venv_backend="uv")
def lowest(session: Session) -> None:
    """Installs the lowest declared version of each dependency, starts the server and plays games."""
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = ",".join(project["optional-dependencies"])
    session.install("--resolution=lowest-direct", "--editable", f".[{extras}]")
    session.install("pytest", "pytest-xdist")
    install_postgres(session)
    # Old libraries warn of each other's deprecations.
    pytest = ["pytest", "--disable-warnings"]
    session.run(*pytest, *ON_LOWEST_VERSIONS, *pytest_arguments(session, ""))
    session.run(*pytest, *ADAPTERS_ON_LOWEST_VERSIONS, *pytest_arguments(session, "not slow"))


@nox.session
@nox.parametrize("tier", [nox.param(tier, id=tier, tags=[tier]) for tier in EVERY_TIER])
def tests(session: Session, tier: str) -> None:
    """Runs a tier's tests on pure Python."""
    if tier != "quick":
        install_node_modules(session)
        install_chromium(session)
    if tier == "all":
        install_compiler(session)
        install_postgres(session)
        install_other_browsers(session)
        install_proxies(session)
    # Many of the longer tests wait for browsers and servers, which leaves room for one more worker.
    spare_workers = 0 if tier == "quick" else 1
    session.run("python", "-m", "pytest", *pytest_arguments(session, MARKERS[tier], spare_workers))


@nox.session(tags=["all"])
def compiled(session: Session) -> None:
    """Runs the default tier's tests that need no browser, and the `thorough` ones, on the compiled build."""
    install_compiler(session)
    arguments = pytest_arguments(session, ON_COMPILED_BUILD, spare_workers=1)
    session.run("python", "scripts/compiled.py", "-m", "pytest", *arguments)


@nox.session(tags=["all"])
def benchmark(session: Session) -> None:
    """Runs the benchmark briefly, and asserts no timing."""
    install_compiler(session)
    install_chromium(session)
    session.run("python", "scripts/bench.py", "--seconds=0.1")


def pytest_arguments(session: Session, markers: str, spare_workers: int = 0) -> list[str]:
    workers = min((os.cpu_count() or 1) + spare_workers, 4)
    # Without stealing, one worker is left with a whole file of slow tests.
    return [f"--numprocesses={workers}", "--dist=worksteal", "-m", markers, *session.posargs]


def install_node_modules(session: Session) -> None:
    """Installs ESLint, TypeScript, axe-core and the browser tests' fonts, as package-lock.json has them."""
    if not shutil.which("npm"):
        apt_install(session, "nodejs", "npm")
    if not shutil.which("npm"):
        session.error("This needs Node.js 18.18 or newer, with npm. Install it from https://nodejs.org/.")
    options = ["--no-save", "--include=dev", "--engine-strict", "--ignore-scripts", "--no-audit", "--no-fund"]
    session.run("npm", "install", *options, silent=True)


def install_chromium(session: Session) -> None:
    """The tests take PADDOCK_CHROMIUM, or else `chromium` from the PATH, or else Playwright's own."""
    if os.environ.get("PADDOCK_CHROMIUM"):
        return
    if not shutil.which("chromium"):
        apt_install(session, "chromium")
    if not shutil.which("chromium"):
        session.log("Using Playwright's Chromium. To use another, set PADDOCK_CHROMIUM to its path.")
        session.run("playwright", "install", "chromium")


def install_other_browsers(session: Session) -> None:
    """Installs Firefox and WebKit with their drivers. Debian has no geckodriver, so it is conda-forge's."""
    if not all(map(shutil.which, ["firefox-esr", "WebKitWebDriver", "Xvfb"])):
        apt_install(session, "firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
    folder = Path(sys.prefix) / "geckodriver"
    if shutil.which("geckodriver") or (folder / "bin" / "geckodriver").exists():
        return
    if not shutil.which("micromamba"):
        session.warn("Can't install geckodriver: that needs micromamba. Put either on the PATH.")
        return
    options = ["--yes", f"--prefix={folder}", "--override-channels", "--channel=conda-forge"]
    session.run("micromamba", "create", *options, "geckodriver", silent=True, external=True)


def install_proxies(session: Session) -> None:
    """Unpacks Debian's Caddy and nginx. Installed, each would start a web server that is open to all."""
    if not shutil.which("openssl"):
        apt_install(session, "openssl")
    folder = Path(".nox/proxies").resolve()
    places = os.pathsep.join([f"{folder}/usr/bin", f"{folder}/usr/sbin", *os.get_exec_path(), "/usr/sbin"])
    missing = [name for name in ("caddy", "nginx") if not shutil.which(name, path=places)]
    if not missing or not apt_update(session, *missing):
        return
    folder.mkdir(parents=True, exist_ok=True)
    with session.chdir(folder):
        session.run("apt-get", "download", *missing, silent=True, external=True)
    for package in folder.glob("*.deb"):
        session.run("dpkg-deb", "--extract", package, folder, external=True)
        package.unlink()


def install_compiler(session: Session) -> None:
    if not shutil.which("cc"):
        apt_install(session, "build-essential", "python3-dev")


def install_postgres(session: Session) -> None:
    """Installs PostgreSQL's programs, with which the tests start a server of their own."""
    if not shutil.which("initdb") and not any(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        apt_install(session, "postgresql")


def apt_install(session: Session, *packages: str) -> None:
    """Installs Debian's packages, where that needs no password."""
    if apt_update(session, *packages):
        install = [*apt_get(), "install", "-y", "--no-install-recommends"]
        session.run(*install, *packages, silent=True, external=True)


def apt_update(session: Session, *wanted: str) -> bool:
    """Fetches Debian's lists of packages, and says whether it could."""
    if not can_use_apt():
        session.warn(f"Can't install {' and '.join(wanted)}: that needs apt-get, without a password.")
        return False
    # One dead source fails the update, though the others may well have the package.
    session.run(*apt_get(), "update", success_codes=[0, 100], silent=True, external=True)
    return True


def apt_get() -> list[str]:
    sudo = ["sudo", "-n"] if os.geteuid() else []
    return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=120"]


def can_use_apt() -> bool:
    if not shutil.which("apt-get"):
        return False
    return os.geteuid() == 0 or os.system("sudo -n true 2>/dev/null") == 0
