"""Taking in the files that an older release has left in the data folder."""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from zlib import crc32

from ..saves.backup import REPLACED, zip_of
from ..saves.contents import Contents, is_a_save
from ..saves.document import pack
from ..saves.games import Codecs
from ..saves.members import FIRST
from ..store.joining import fields_of
from ..store.records import NEWTON, Key, LeftOut
from ..store.saves import Saves
from ..work import finish
from .adding import Addition

# Whether each file that has been met could be read, by its digest. So one that stays, or that a sync tool puts back,
# is neither added nor told of again.
_MET = Key(NEWTON, "met", "files")


def take_in(saves: Saves, codecs: Codecs, paths: Iterable[str], now: datetime) -> None:
    """They go in one commit. Once that has been read back, a zip takes their place."""
    contents, met, taken = Contents(codecs), fields_of(saves.get(_MET)), {}
    for path in sorted(filter(is_a_save, paths)):
        try:
            data = saves.files.read(path)
        except OSError as error:
            contents.left_out.append(LeftOut(path, error))
            continue
        if (digest := f"{crc32(os.fsencode(path)):08x}{crc32(data):08x}") not in met:
            met[digest] = contents.take(path, data)
        if met[digest]:
            taken[path] = data
    writes = Addition(saves, contents, FIRST, lambda *_: True).writes if contents.records or contents.members else {}
    if saves.unread:  # so nobody can tell what is here already
        return
    saves.troubles += contents.left_out
    for key, body in (writes | {_MET: pack("met", met)}).items():
        if body != saves.get(key):
            saves.put(key, body)

    def put_away() -> None:
        zipped = finish(zip_of(taken.items(), now, version=1))  # which an older release can restore too
        with suppress(OSError):  # they stay, until the next start
            saves.files.write(f"{REPLACED}/{now:%Y%m%d-%H%M%S}-{os.urandom(2).hex()}.zip", zipped, taken)

    if taken:
        saves.when_saved.append(put_away)


def take_in_asides(saves: Saves, codecs: Codecs, keys: Iterable[Key]) -> None:
    """Make rounds of what version 1 of the database kept aside. One that can't be read stays."""
    for key in keys:
        if (contents := Contents(codecs)).take(f"players/{'/'.join(key)}.json", (saves.get(key) or "").encode()):
            for record in [*contents.records, (key, None)]:
                saves.put(*record)
