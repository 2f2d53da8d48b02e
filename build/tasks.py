"""Every job in the project, each with its own set-up. Needs only Python.

python3 build/tasks.py play [FLAGS]   play the game
python3 build/tasks.py test [ARGS]    run the tests on all cores, or those named on one; ARGS go to pytest
python3 build/tasks.py lint           ruff, mypy, import-linter, ESLint, tsc, and a check of the translations
python3 build/tasks.py words [CODE]   update and compile the translations; CODE starts a new one
python3 build/tasks.py exe            one executable, in dist/ (an .app on macOS)
python3 build/tasks.py zip            the same program as a zipped folder, in dist/
python3 build/tasks.py wheel          a wheel, in dist/
python3 build/tasks.py web [FLAGS]    a site, in dist/web. --serve tries it; --runtime DIR needs no network
python3 build/tasks.py webtest [ARGS] play that site in Chromium, and in any Firefox and WebKit; ARGS go to pytest
python3 build/tasks.py smoke          play a scripted game with the executable and the wheel
python3 build/tasks.py pictures       redraw every picture in docs/
python3 build/tasks.py bench [NAMES]  measure speed and memory (Linux, with Xvfb); --beside COMMIT compares with that
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
GAME_NEEDS, TOOLS = ROOT / "requirements.txt", ROOT / "build" / "requirements.txt"

# What each task runs with the environment's Python. A task's own arguments go to its last command.
TASKS = {
    "play": [[str(ROOT / "main.py")]],
    "test": [["-m", "pytest"]],
    "lint": [
        ["-m", "ruff", "check", "."],
        ["-m", "ruff", "format", "--check", "."],
        ["-m", "mypy"],
        ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ["build/words.py", "--check"],
        ["build/lint_js.py"],
    ],
    "words": [["build/words.py"]],
    "exe": [["build/freeze.py", "exe"]],
    "zip": [["build/freeze.py", "zip"]],
    "wheel": [["-m", "build", "--wheel", "--outdir", "dist"]],
    "web": [[str(ROOT / "build" / "web_site.py")]],
    "webtest": [["-m", "pytest", "tests/in_browsers"]],
    "smoke": [["build/smoke.py"]],
    "pictures": [["build/pictures.py"], ["-m", "tests.contact_sheet", "docs/pictures/every-screen.png"]],
    "bench": [["build/bench"]],
}
# Each worker takes a run of neighbouring tests, since those share the most work.
ON_ALL_CORES = ["--numprocesses=auto", "--dist=worksteal"]


def run(*command: str | Path, folder: Path = ROOT) -> int:
    return subprocess.call([str(part) for part in command], cwd=folder)


def has_pip() -> bool:
    try:
        return subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def set_up(lists: list[Path]) -> None:
    """Each list is marked as installed only once it is, so a set-up that fails is tried again."""
    stamps = {each: VENV / f"installed-{hashlib.sha256(each.read_bytes()).hexdigest()[:16]}" for each in lists}
    if not (PYTHON.exists() and all(stamp.exists() for stamp in stamps.values())):
        print(f"Setting up {VENV}; this happens once.", file=sys.stderr)
        if not has_pip() and (run(sys.executable, "-m", "venv", "--clear", VENV) or not has_pip()):
            sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install the package python3-venv.")
        for each, stamp in stamps.items():
            if run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", each):
                sys.exit(f"Could not install {each}. Check the network, and try again.")
            stamp.touch()
    # As pip does on installing: where Python may not write its own bytecode, every launch would compile.
    if os.environ.get("PYTHONDONTWRITEBYTECODE"):
        run(PYTHON, "-m", "compileall", "-q", "game", "scenes")


def names_some_tests(arguments: list[str]) -> bool:
    """A file or a test starts sooner with no workers, and can be debugged."""
    return any(".py" in each or each.startswith(("-k", "-s", "--pdb", "--lf")) for each in arguments)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 10):  # noqa: UP036 - this file has to run on an old Python to say so
        sys.exit(f"This needs Python 3.10 or later, not {sys.version.split()[0]}.")
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    name = arguments[0].lower()
    if name not in TASKS:
        print(f"tasks.py: {arguments[0]!r} is not one of {', '.join(TASKS)}", file=sys.stderr)
        return 2
    set_up([GAME_NEEDS] if name == "play" else [GAME_NEEDS, TOOLS])
    if name in ("play", "web"):  # paths among the flags are the caller's, so stay in their folder
        return run(PYTHON, *TASKS[name][0], *arguments[1:], folder=Path.cwd())
    *first, last = TASKS[name]
    if name == "test" and not names_some_tests(arguments[1:]):
        last = [*last, *ON_ALL_CORES]
    for command in [*first, last + arguments[1:]]:
        if status := run(PYTHON, *command):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
