"""A backup: a zip with a file for each record. docs/formats.md describes it."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from itertools import groupby
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ..store.records import LOG, NEWTON, Files
from ..store.saves import Saves
from ..work import Work
from .contents import LARGEST_FILE, Contents, is_a_save
from .document import TooNew, moment, number, pack, unpack
from .games import Codecs
from .members import everyone_in

MOST_MIB, MOST_FILES = 256, 200_000  # unpacked
LARGEST_ZIP = 2 * MOST_MIB << 20  # leaves room for the zip's own lists
REPLACED = "replaced"  # the folder of what older releases' saves were, at some time
_LABEL = "backup.json"
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)  # all that zipfile raises for it

Reading = Work[tuple[datetime, Contents]]  # with when it was made


class Damaged(OSError): ...


class Foreign(OSError): ...


class Several(OSError):
    """Backups in one zip."""


class TooLarge(OSError): ...


def back_up(saves: Saves, now: datetime) -> Work[bytes]:
    """The zip, made a record a step. Raises OSError: TooLarge if it couldn't be restored."""
    data = yield from zip_of(_files_of(saves), now)
    if saves.unread:
        raise saves.unread
    _check_size(ZipFile(BytesIO(data)))
    return data


def _files_of(saves: Saves) -> Iterator[tuple[str, Any]]:
    homes = {NEWTON: ""}
    for member in everyone_in(saves):
        homes[member.id] = f"players/{member.id}/"
        yield f"{homes[member.id]}player.json", member.record[1]
    for owner, home in homes.items():
        yield from ((f"{home}{key.kind}/{key.name}.json", saves.get(key)) for key in saves.keys_of(owner))
    yield from ((path, saves.files.read(path)) for path in saves.files.under(LOG))


def zip_of(files: Iterable[tuple[str, Any]], now: datetime, **label: int) -> Work[bytes]:
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, body in files:
            if body:
                archive.writestr(path, body)
            yield
        count = sum(map(is_a_save, archive.namelist()))
        archive.writestr(_LABEL, pack("backup", {"made": now.isoformat(timespec="seconds"), "saves": count} | label))
    return data.getvalue()


def replaced(files: Files, codecs: Codecs) -> Iterator[tuple[datetime, Reading]]:
    """The folders that an older Restore set aside, and the zips of older releases' files, from the latest back."""
    for name, paths in groupby(sorted(files.under(REPLACED), reverse=True), lambda path: f"{path}/".split("/")[1]):
        with suppress(ValueError):
            made = datetime.strptime(name[:15], "%Y%m%d-%H%M%S")
            yield made, _read_replaced(files, codecs, f"{REPLACED}/{name}", [*paths], made)


def _read_replaced(files: Files, codecs: Codecs, top: str, paths: list[str], made: datetime) -> Reading:
    if top in paths:
        return (yield from read_backup(codecs, 0, lambda: BytesIO(files.read(top))))
    return made, (yield from _contents(codecs, f"{top}/", paths, files.read))


def _contents(codecs: Codecs, top: str, paths: Iterable[str], read: Callable[[str], bytes]) -> Work[Contents]:
    contents = Contents(codecs)
    for path in sorted(paths):
        data = read(path)  # even if it is not wanted: a zip checks a name only then
        if path.startswith(top) and is_a_save(within := path.removeprefix(top)) and within != _LABEL:
            contents.take(within, data)
        yield
    return contents


def read_backup(codecs: Codecs, size: int, open_zip: Callable[[], BinaryIO]) -> Reading:
    """All that a zip of `size` bytes holds, read a file a step. Raises OSError or TooNew."""
    if size > LARGEST_ZIP:
        raise TooLarge
    with open_zip() as file:
        is_a_zip = file.read(2) == b"PK"
        try:
            with ZipFile(file) as archive:
                return (yield from _read_through(codecs, archive))
        except (TooNew, Foreign, Several, TooLarge):
            raise
        except _DAMAGE:
            raise Damaged if is_a_zip else Foreign from None


def _read_through(codecs: Codecs, archive: ZipFile) -> Reading:
    def read(path: str) -> bytes:
        with archive.open(entries[path]) as file:  # with no limit, an entry that lies about its size is all unpacked
            return file.read(min(entries[path].file_size, LARGEST_FILE) + 1)

    _check_size(archive)
    entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
    # Some browsers unpack what they download, and zipping that again puts it all in further folders.
    tops = sorted((path.removesuffix(_LABEL) for path in entries if f"/{path}".endswith(f"/{_LABEL}")), key=len)
    if not tops or any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries.values()):
        raise Foreign
    if not all(top.startswith(tops[0]) for top in tops):
        raise Several
    if b'"backup"' not in (data := read(tops[0] + _LABEL)):
        raise Foreign
    label = unpack(data)
    if number(label, "saves") >= sum(path.endswith(".json") for path in entries):  # no checksum covers a zip's list
        raise Damaged
    return moment(label, "made"), (yield from _contents(codecs, tops[0], entries, read))


def _check_size(archive: ZipFile) -> None:
    entries = archive.infolist()
    if len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > MOST_MIB << 20:
        raise TooLarge
