"""A past commit to measure beside, taken from the repository's history."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[2]


class Past(NamedTuple):
    name: str
    folder: Path


def check_out(commit: str, folder: Path) -> Past:
    command = ["git", "archive", "--format=zip", "--end-of-options", commit]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if archive.returncode:
        sys.exit(f"Could not take {commit} from the repository's history.")
    ZipFile(BytesIO(archive.stdout)).extractall(folder)
    # Or, where Python may not write its own bytecode, each of its launches would compile.
    subprocess.run([sys.executable, "-m", "compileall", "-q", "game", "scenes"], cwd=folder, check=True)
    return Past(commit, folder)
