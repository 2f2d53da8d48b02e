"""Putting a backup's files in place of the data folder's, so that a stop at any point loses neither.

They are written to `restoring/unpacking`. That is renamed `whole` once they are all there, and `moving` once the
files that they replace are set aside. A launch that finds either of those two goes on from there.
"""

import os
from collections.abc import Generator, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import PurePath

from .files import ROOT, Files, Mishap, Trouble
from .members import PLAYERS_FILES
from .store import Remove, Rename, Write

# All that is ours in the data folder, which may hold other things too.
SAVED = (*PLAYERS_FILES, "prefs.json", "player.json", "players", "removed", "damaged", "copies")
_REPLACED, _WORKSHOP = ROOT / "replaced", ROOT / "restoring"
_STAMP = "%Y%m%d-%H%M%S"
_REFUGE = "refuge"  # a file among those unpacked, which names the folder for the ones that they replace
_UNPACKING, _WHOLE, _MOVING = (_WORKSHOP / name for name in ("unpacking", "whole", "moving"))


def is_a_save(path: PurePath) -> bool:
    folders = path.parts[:-1]
    return path.suffix == ".json" and path.parts[0] in SAVED and not any(name.endswith(".json") for name in folders)


def is_junk(path: PurePath) -> bool:
    """Such as the ._ file that macOS puts beside each one."""
    return any(name.startswith(".") for name in path.parts)


def replaced_folders(files: Files) -> dict[PurePath, datetime]:
    """What earlier restores have set aside, and when, from the latest back."""
    folders = {}
    for name in reversed(files.listing(_REPLACED)):
        with suppress(ValueError):
            folders[_REPLACED / name] = datetime.strptime(name.rpartition("-")[0], _STAMP)
    return folders


def is_half_restored(files: Files) -> bool:
    return bool({*files.listing(_WHOLE), *files.listing(_MOVING)} & {*SAVED})


def _new_refuge(now: datetime) -> str:
    return f"{now:{_STAMP}}-{os.urandom(2).hex()}"


def unpack_backup(files: Files, contents: Mapping[PurePath, bytes], now: datetime) -> Generator[None, None, bool]:
    """Write the files beside those in use, one a step. If that fails or is cancelled, none of them stays."""
    is_whole = False
    try:
        if {_WHOLE.name, _MOVING.name} & {*files.listing(_WORKSHOP)} or not files.change_now(Remove(_WORKSHOP)):
            return False
        for path, data in {PurePath(_REFUGE): _new_refuge(now).encode(), **contents}.items():
            if not files.change_now(Write(_UNPACKING / path, data)):
                return False
            yield
        yield from files.await_answer()
        is_whole = True
        return True
    finally:
        if not is_whole:
            files.change_now(Remove(_UNPACKING))


def swap_in(files: Files, now: datetime) -> bool:
    """Make what was unpacked the data folder. False if nothing has changed."""
    if not (files.flush() and files.change_now(Rename(_UNPACKING, _WHOLE))):
        files.change_now(Remove(_WORKSHOP))
        return False
    finish_restoring(files, now)
    return True


def finish_restoring(files: Files, now: datetime) -> None:
    stages = files.listing(_WORKSHOP)
    if not stages:
        return
    spare = _REPLACED / _new_refuge(now)  # for what was played between a restore that was cut short and its end
    refuge = _REPLACED / (files.read(_WHOLE / _REFUGE, bytes.decode) or spare.name)

    def set_aside(names: list[str]) -> list[Rename]:
        here, taken = (name for name in files.listing(ROOT) if name in names), files.listing(refuge)
        return [Rename(ROOT / name, (spare if name in taken else refuge) / name) for name in here]

    is_sound = _WHOLE.name not in stages or files.change_now(*set_aside([*SAVED]), Rename(_WHOLE, _MOVING))
    names = [name for name in files.listing(_MOVING) if name in SAVED]
    if is_sound and files.change_now(*set_aside(names), *(Rename(_MOVING / name, ROOT / name) for name in names)):
        files.change_now(Remove(_WORKSHOP))
    else:
        files.tell(Trouble(Mishap.HALF_RESTORED))
    files.forget_whose()
