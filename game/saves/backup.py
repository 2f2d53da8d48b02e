"""A backup: the data folder as one zip. docs/formats.md describes it."""

import zlib
from collections.abc import Callable, Generator
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from io import BytesIO
from pathlib import PurePath, PureWindowsPath
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .document import TooNew, field, number, pack, unpack
from .files import ROOT, Files
from .members import FIRST, decode_member
from .restoring import SAVED, is_a_save, is_junk
from .store import LOG

MOST_MIB, MOST_FILES = 256, 200_000  # unpacked
LARGEST_ZIP = 2 * MOST_MIB << 20  # leaves room for the zip's own lists
_LABEL = "backup.json"
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)  # all that zipfile raises for it


class BackupFault(Enum):
    DAMAGED = auto()
    FOREIGN = auto()
    SEVERAL = auto()  # backups in one zip
    ESCAPES = auto()  # a path leaves the folder
    TOO_LARGE = auto()
    TOO_NEW = auto()


class BadBackup(Exception):
    def __init__(self, fault: BackupFault) -> None:
        self.fault = fault


class Backup(NamedTuple):
    """The saves in a backup, which has been read through and found sound."""

    made: datetime
    files: dict[PurePath, bytes]

    def count(self, folder: str) -> int:
        """The files in the players' folders of this name."""
        return sum(_in_own_folder(path)[0] == folder and path.parent.name != "bin" for path in self.files)

    @property
    def names(self) -> list[str]:
        """The players' names, with "" for one who has none."""
        names = []
        for home in (ROOT, *self._homes_in("players")):
            try:
                member = decode_member(FIRST, self.files[home / "player.json"])
            except (KeyError, ValueError, TooNew):
                names.append("")
            else:
                names += [] if member.is_removed else [member.name]
        return names

    @property
    def removed(self) -> int:
        """How many removed players it holds."""
        return len(self._homes_in("removed"))

    def _homes_in(self, folder: str) -> list[PurePath]:
        return sorted({PurePath(*path.parts[:2]) for path in self.files if path.parts[0] == folder})


def _in_own_folder(path: PurePath) -> tuple[str, ...]:
    return path.parts[2:] or ("",) if path.parts[0] == "players" else path.parts


def back_up(files: Files, now: datetime) -> Generator[None, None, bytes]:
    """The zip, made a file a step. Raises OSError, or BadBackup if it would be too large to restore."""
    zipped, size = BytesIO(), 0
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        for path in (path for name in (*SAVED, LOG) for path in files.walk(ROOT / name)):
            is_wanted = (is_a_save(path) and not is_junk(path)) or path == ROOT / LOG
            if is_wanted and (data := files.raw(path, (MOST_MIB << 20) + 1)) is not None:
                _check_size(len(archive.filelist) + 2, size := size + len(data))
                archive.writestr(path.as_posix(), data)
            yield
        saves = sum(name != LOG for name in archive.namelist())
        archive.writestr(_LABEL, pack("backup", {"made": now.isoformat(timespec="seconds"), "saves": saves}))
    return zipped.getvalue()


def read_replaced(files: Files, folder: PurePath, made: datetime) -> Generator[None, None, Backup]:
    """What an earlier restore set aside, read a file a step. Raises OSError."""
    backup = Backup(made, {})
    for path in files.walk(folder):
        is_wanted = is_a_save(within := path.relative_to(folder)) and not is_junk(within)
        if is_wanted and (data := files.raw(path, MOST_MIB << 20)) is not None:
            backup.files[within] = data
        yield
    return backup


def read_backup(size: int, open_zip: Callable[[], BinaryIO]) -> Generator[None, None, Backup]:
    """All that a zip of `size` bytes holds, read a file a step. Raises BadBackup, or OSError if it won't open."""
    if size > LARGEST_ZIP:
        raise BadBackup(BackupFault.TOO_LARGE)
    with open_zip() as file:
        is_a_zip = file.read(2) == b"PK"
        try:
            with ZipFile(file) as archive:
                return (yield from _read_through(archive))
        except TooNew:
            raise BadBackup(BackupFault.TOO_NEW) from None
        except _DAMAGE:
            raise BadBackup(BackupFault.DAMAGED if is_a_zip else BackupFault.FOREIGN) from None


def _read_through(archive: ZipFile) -> Generator[None, None, Backup]:
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    _check_size(len(entries), sum(entry.file_size for entry in entries))
    by_path = {}
    for entry in entries:
        by_path[_path_of(entry)] = entry
        yield
    # Some browsers unpack what they download, and zipping that again puts it all in further folders.
    labels = [path for path in by_path if path.name == _LABEL and not is_junk(path)]
    if not labels or any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
        raise BadBackup(BackupFault.FOREIGN)
    label = min(labels, key=lambda path: len(path.parts))
    if not all(each.is_relative_to(label.parent) for each in labels):
        raise BadBackup(BackupFault.SEVERAL)
    made, saves = _read_label(_read(archive, by_path[label]))
    backup = Backup(made, {})
    for path, entry in by_path.items():
        if path.is_relative_to(label.parent) and is_a_save(within := path.relative_to(label.parent)):
            saves -= 1  # release 1.3 counted junk too
            if not is_junk(within):
                backup.files[within] = _read(archive, entry)
        yield
    if saves > 0:  # no checksum covers a zip's list of files
        raise BadBackup(BackupFault.DAMAGED)
    return backup


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # with no limit, an entry that lies about its size is all unpacked


def _read_label(data: bytes) -> tuple[datetime, int]:
    with suppress(ValueError):
        label = unpack("backup", data)
        return datetime.fromisoformat(field(label, "made", str)), number(label, "saves")
    raise BadBackup(BackupFault.FOREIGN)


def _check_size(count: int, size: int) -> None:
    if count > MOST_FILES or size > MOST_MIB << 20:
        raise BadBackup(BackupFault.TOO_LARGE)


def _path_of(entry: ZipInfo) -> PurePath:
    """Read as Windows would, which has the most ways out of a folder."""
    path = PureWindowsPath(entry.filename)
    if path.anchor or any(PureWindowsPath(part).drive or not part.strip(". ") for part in path.parts):
        raise BadBackup(BackupFault.ESCAPES)
    return PurePath(*path.parts)
