"""The site's Python, packed to start quickly: bytecode in place of source, and only the modules that can be reached."""

from __future__ import annotations

import json
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from importlib import metadata, resources
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

import deflate
from web_runtime import NoRuntime

ROOT = Path(__file__).resolve().parent.parent
Files = dict[str, bytes]

_OURS = ("main.py", "LICENSE", "web/start.py", "game/**/*.py", "scenes/**/*.py", "assets/**/*.*")
_DESKTOPS_STORE = ROOT / "game/store/database.py"  # Pyodide has no sqlite3
_UNUSED_ENDINGS = (".po", ".md", ".pyc", ".pyi", ".ttf", ".otf", "/RECORD", "/")  # the fonts are the libraries'
_AS_THEY_ARE = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")


class Packed(NamedTuple):
    runtime: Files  # which seldom changes
    game: bytes


def our_files() -> Files:
    paths = (path for each in _OURS for path in ROOT.glob(each) if path != _DESKTOPS_STORE)
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def _installed(*packages: str) -> Iterator[tuple[str, bytes]]:
    for package in packages:
        files = (file for file in metadata.files(package) or () if not {"tests", ".."} & {*file.parts})
        yield from ((file.as_posix(), file.read_binary()) for file in files)


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return packed.getvalue()


def _tarred(files: Files) -> bytes:
    with tarfile.open(fileobj=(packed := BytesIO()), mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, data in sorted(files.items()):
            assert len(name.encode()) < tarfile.LENGTH_NAME, f"{name} is too long for loader.js"
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return packed.getvalue()


def _squeezed(archive: bytes) -> bytes:
    """As a whole, and tighter than zlib can. With no date, an unchanged archive is not fetched again."""
    return bytes(deflate.gzip_compress(archive, 12))


def bytecode_of(ours: Files, theirs: Files, runtime: Path) -> Files:
    node = next(each for each in resources.files("playwright").joinpath("driver").iterdir() if "node" in each.name)
    scripts = ROOT / "build" / "in_pyodide"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ours.zip").write_bytes(_zipped(ours))
        Path(folder, "theirs.zip").write_bytes(_zipped(theirs))
        command = [node, scripts / "run.cjs", runtime.resolve(), folder, scripts / "bytecode.py"]
        ran = subprocess.run([*map(str, command)], capture_output=True, text=True, errors="replace", check=False)
        if ran.returncode:
            raise NoRuntime(f"The Pyodide in {runtime} could not compile the game: {ran.stderr.strip()[-600:]}")
        return _unzipped(Path(folder, "bytecode.zip"))


def pack(runtime_files: Sequence[Path]) -> Packed:
    folder, ours = runtime_files[0].parent, our_files()
    standard = _unzipped(folder / "python_stdlib.zip")
    libraries = _unzipped(runtime_files[-1]) | dict(_installed("pygame_gui", "python-i18n", "segno"))
    bytecode = bytecode_of(ours, standard | libraries, folder)

    def shipped(files: Files) -> Files:
        compiled = {f"{name}c": bytecode[f"{name}c"] for name in files if f"{name}c" in bytecode}
        return compiled | {name: data for name, data in files.items() if not name.endswith((".py", *_UNUSED_ENDINGS))}

    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    runtime = {name: (folder / name).read_bytes() for name in _AS_THEY_ARE} | {
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "standard.zip.gzipped": _squeezed(_zipped(shipped(standard))),
        "libraries.tgz": _squeezed(_tarred(shipped(libraries))),
    }
    return Packed(runtime, _squeezed(_tarred(shipped(ours))))
