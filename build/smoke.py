"""Plays a scripted game to its score with the executable and with the wheel, far from the checkout."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from zipfile import ZipFile

from freeze import BUILD, DIST, EXECUTABLE, NAME, SYSTEM

CODE = "w8h8m4M4:713c9037bea9f0be56bd"
BOT = "from newton_blackbox.game import rules, solver; solver.survey(rules.Setup(rules.BLACK_BOX, 4, 4, 1), {})"


def play_with(program: Path, folder: Path) -> None:
    script, saves, picture = shutil.copy(BUILD / "smoke.pen", folder), folder / "saves", folder / "last.png"
    flags = ["--code", CODE, "--replay", script, "--screenshot", picture, "--data-dir", saves]
    without_python = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {"PATH": ""}
    subprocess.run([program, *flags], cwd=folder, env=without_python, check=True, timeout=300)
    flags = ["--language", "de", "--replay", shutil.copy(BUILD / "pen-scripts" / "notepad.pen", folder)]
    subprocess.run([program, *flags, "--screenshot", picture], cwd=folder, env=without_python, check=True, timeout=300)
    subprocess.run([program, "--data-dir", saves, "--back-up", folder / "b.zip"], env=without_python, check=True)
    with ZipFile(folder / "b.zip") as backup:
        games = [json.loads(backup.read(name)) for name in sorted(backup.namelist()) if "/finished/" in name]
    endings = [(game["game"], game["ending"]["outcome"]) for game in games]
    if endings != [("blackbox", "win"), ("ricochet", "loss"), ("lgame", "loss")] or not picture.exists():
        sys.exit(f"{program} did not play the script through: {endings}")
    print(f"{program.name} in '{folder.name}': won with {games[0]['ending']['points']} points")


def try_executable(folder: Path) -> None:
    if SYSTEM == "macos":
        shutil.copytree(DIST / f"{NAME}.app", folder / f"{NAME}.app", symlinks=True)
    else:
        shutil.copy(EXECUTABLE, folder)
    play_with(folder / EXECUTABLE.relative_to(DIST), folder)


def try_wheel(wheel: Path, folder: Path) -> None:
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if SYSTEM == "windows" else "bin")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", str(wheel)]
    subprocess.run([programs / "python", *install], check=True)
    subprocess.run([programs / "python", "-c", BOT], cwd=folder, check=True)
    play_with(programs / (f"{NAME}.exe" if SYSTEM == "windows" else NAME), folder)


if __name__ == "__main__":
    wheels = sorted(DIST.glob("*.whl"), key=lambda wheel: wheel.stat().st_mtime)
    if not (EXECUTABLE.exists() and wheels):
        sys.exit("Run the tasks exe and wheel first.")
    with tempfile.TemporaryDirectory(prefix="boîte noire, frozen ") as scratch:
        try_executable(Path(scratch))
    with tempfile.TemporaryDirectory(prefix="boîte noire, installed ") as scratch:
        try_wheel(wheels[-1], Path(scratch))
