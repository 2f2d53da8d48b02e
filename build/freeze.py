"""Builds the program with PyInstaller, as one file or as a zipped folder."""

from __future__ import annotations

import platform
import shutil
import subprocess
import sys
from pathlib import Path

NAME = "newton-blackbox"
BUILD = Path(__file__).resolve().parent
DIST, WORK = BUILD.parent / "dist", BUILD.parent / ".work"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
EXECUTABLE = DIST / {"windows": f"{NAME}.exe", "macos": f"{NAME}.app/Contents/MacOS/{NAME}"}.get(SYSTEM, NAME)
FOLDER_EXECUTABLE = WORK / "folder" / NAME / NAME
_LARGEST_ON_LINUX = 16 << 20


def freeze(kind: str, into: Path) -> None:
    # Left to itself, PyInstaller would write into build/, which is source here.
    places = ["--workpath", str(WORK / kind), "--distpath", str(into)]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places]
    subprocess.run([*command, str(BUILD / f"{NAME}.spec"), "--", kind], check=True)


def add_desktop_entry(folder: Path) -> None:
    if SYSTEM == "linux":
        shutil.copy(BUILD / f"{NAME}.desktop", folder)
        shutil.copy(BUILD / "icon.png", folder / f"{NAME}.png")


def build_exe() -> Path:
    freeze("exe", DIST)
    add_desktop_entry(DIST)
    if SYSTEM == "linux" and EXECUTABLE.stat().st_size > _LARGEST_ON_LINUX:
        sys.exit(f"{EXECUTABLE} is over 16 MiB. Something unused has crept in.")
    return EXECUTABLE


def build_zip() -> Path:
    made_for = f"macos-{platform.machine()}" if SYSTEM == "macos" else SYSTEM
    staged, archive = WORK / "folder", DIST / f"{NAME}-{made_for}.zip"
    freeze("zip", staged)
    add_desktop_entry(staged / NAME)
    DIST.mkdir(exist_ok=True)
    if SYSTEM == "macos":  # only ditto keeps an .app's links, which its signature covers
        subprocess.run(["ditto", "-c", "-k", "--keepParent", str(staged / f"{NAME}.app"), str(archive)], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", staged, NAME)
    return archive


if __name__ == "__main__":
    built = build_exe() if sys.argv[1] == "exe" else build_zip()
    print(f"{built}: {built.stat().st_size / 2**20:.1f} MiB")
