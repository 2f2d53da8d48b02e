"""The data folder: what is in it, and what to do when that can't be read or written."""

from __future__ import annotations

import os
import shutil
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

from .copies import group_copies
from .document import TooNew
from .games import Result, SavedGame, decode_game, decode_result, encode_game
from .hidden import decode_hidden, encode_hidden
from .lock import FolderLock
from .names import name_within, tag_of
from .prefs import Prefs, decode_prefs, encode_prefs
from .writer import Writer

T = TypeVar("T")

_LARGEST_FILE = 8 << 20
_LARGEST_LOG = 1 << 20
_STALE_SECONDS = 24 * 3600


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()  # for the player; the writer's thread adds to them too
        self._writer = Writer(self._on_write_failure)
        self._lock = FolderLock(path)
        self._may_write: bool | None = None  # unknown until the folder is claimed
        self._held_back: dict[Path, bytes | None] = {}  # until then; None removes the file
        self._not_ours: set[Path] = set()  # newer or unreadable files, which must not be overwritten
        self._spare_copies: dict[str, list[SavedGame[Any]]] = {}  # by the name of the one that is played
        self._troubles: dict[str, list[str]] = {}

    def claim(self) -> bool:
        """Take the folder for this copy of the program. If another has it, this one will write nothing."""
        if self._may_write is None:
            self._may_write = self._lock.take()
            if not self._may_write:
                self.notices.append("This Newton is on in another window. You can play here, but nothing is saved.")
            for path, data in self._held_back.items():
                self._write(path, data)
        return self._may_write

    def load_prefs(self) -> Prefs:
        path = self.path / "prefs.json"
        prefs, problems = self._read(path, decode_prefs) or (Prefs(), [])
        if problems:
            self._set_aside(path, problems[0])
            self.save_prefs(prefs)
        return prefs

    def load_hidden(self) -> set[str]:
        return self._read(self.path / "hidden.json", decode_hidden) or set()

    def save_hidden(self, codes: set[str]) -> None:
        self._write(self.path / "hidden.json", encode_hidden(codes))

    def load_playing(self) -> list[SavedGame[Any]]:
        folder = self.path / "playing"
        games = [self._read(folder / f"{name}.json", partial(decode_game, name)) for name in self._names(folder)]
        playing = []
        for best, *spares in group_copies(game for game in games if game):
            self._spare_copies[best.name] = spares
            if self._is_left_over(best):
                self._spare_copies[best.name].append(best)
                self._set_copies_aside(best)
            else:
                playing.append(best)
        return sorted(playing, key=lambda game: game.order)

    def _is_left_over(self, game: SavedGame[Any]) -> bool:
        """Whether this is a copy of a round that has since been finished and put away."""
        name = name_within(game.name)
        if name in ("", game.name):
            return False
        since = takewhile(lambda finished: finished > name, self._finished_names())
        return tag_of(name) in map(tag_of, since)

    def _set_copies_aside(self, game: SavedGame[Any]) -> None:
        for spare in self._spare_copies.pop(game.name, []):
            self._move(self._playing_path(spare), "copies")

    def load_results(self) -> Iterator[Result | None]:
        """The finished games, oldest first and each once, a file a step. None stands for a step that gave none."""
        folder, counted = self.path / "finished", set()
        for month in self._listing(folder):
            results = []
            for name in self._names(folder / month):
                if result := self._read(folder / month / f"{name}.json", decode_result):
                    results.append(result)
                yield None
            for result in sorted(results, key=lambda result: (result.ending.name, result.ending.par is None)):
                if result.ending.name not in counted:
                    counted.add(result.ending.name)
                    yield result

    def latest_finished(self) -> str:
        """The name of the game that was finished last, if any."""
        return next(self._finished_names(), "")

    def _finished_names(self) -> Iterator[str]:
        """From the latest back, without opening a file."""
        folder = self.path / "finished"
        for month in reversed([month for month in self._listing(folder) if month.isdigit()]):
            yield from sorted(filter(None, map(name_within, self._listing(folder / month))), reverse=True)

    def save_prefs(self, prefs: Prefs) -> None:
        self._write(self.path / "prefs.json", encode_prefs(prefs))

    def save_game(self, game: SavedGame[Any]) -> None:
        self._write(self._playing_path(game), encode_game(game))

    def save_finished(self, game: SavedGame[Any]) -> None:
        self._write(self._finished_path(game), encode_game(game))

    def has_finished(self, game: SavedGame[Any]) -> bool:
        return self._read(self._finished_path(game), decode_result) is not None

    def remove_game(self, game: SavedGame[Any]) -> None:
        self._set_copies_aside(game)
        self._write(self._playing_path(game), None)

    def flush(self) -> bool:
        """False if something could not be saved."""
        return not self.claim() or self._writer.flush()

    def close(self) -> bool:
        is_saved = self.flush()
        self._lock.release()
        return is_saved

    def log_error(self, text: str) -> Path | None:
        """Where it was written, if it could be."""
        log = self.path / "errors.log"
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _LARGEST_LOG:
                log.replace(self.path / "errors.old.log")
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(text)
        except OSError:
            return None
        return log

    def report_troubles(self) -> None:
        """Make one notice of all that went wrong in reading so far."""
        if self._troubles:
            lines = (names[0] if len(names) == 1 else many.format(len(names)) for many, names in self._troubles.items())
            self.notices.append(" ".join(lines))
            self._troubles = {}

    def _playing_path(self, game: SavedGame[Any]) -> Path:
        return self.path / "playing" / f"{game.name}.json"

    def _finished_path(self, game: SavedGame[Any]) -> Path:
        assert game.ending
        return self.path / "finished" / game.ending.name[:6] / f"{game.ending.name}.json"

    def _write(self, path: Path, data: bytes | None) -> None:
        if self._may_write is None:
            self._held_back[path] = data
        elif self._may_write and path not in self._not_ours:
            if data is None:
                self._writer.remove(path)
            else:
                self._writer.write(path, data)

    def _on_write_failure(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or error
        self.notices.append(f"Can't save in the data folder: {cause}. You can play on, unsaved.")

    def _listing(self, folder: Path) -> list[str]:
        try:
            return sorted(os.listdir(folder))  # noqa: PTH208 - names alone are far quicker than paths
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._note(f"Can't read the folder {folder.name}: {error.strerror}.", "Can't read {} folders.")
            return []

    def _names(self, folder: Path) -> list[str]:
        """The saves in a folder. Drafts that a kill left there long ago are cleared away."""
        names = self._listing(folder)
        for draft in (folder / name for name in names if name.endswith(".tmp")):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                    self._write(draft, None)
        return [name.removesuffix(".json") for name in names if name.endswith(".json") and name[0] != "."]

    def _read(self, path: Path, decode: Callable[[bytes], T]) -> T | None:
        try:
            return decode(_contents(path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except TooNew:
            self._not_ours.add(path)
            kept = "from a newer version, and left untouched."
            self._note(f"{_title(path)} is {kept}", f"{{}} saves are {kept}")
        except OSError as error:
            self._not_ours.add(path)
            self._note(f"{_title(path)} can't be read: {error.strerror}.", "{} saves can't be read.")
        except ValueError as error:
            self._set_aside(path, str(error))
        return None

    def _set_aside(self, path: Path, reason: str) -> None:
        where = "set aside in the folder 'damaged'"
        if not self._move(path, "damaged"):
            self._not_ours.add(path)
            where = "left as it is"
        self._note(f"{_title(path)} is damaged, and {where}. {reason}", f"{{}} damaged saves are {where}.")

    def _move(self, path: Path, folder: str) -> bool:
        refuge = self.path / folder / f"{path.stem}-{os.urandom(4).hex()}.json"
        if not self.claim():
            return False
        try:
            refuge.parent.mkdir(exist_ok=True)
            shutil.move(path.resolve(), refuge)  # a link stays, for the next save to go through
        except OSError:
            return False
        return True

    def _note(self, for_one: str, for_many: str) -> None:
        self._troubles.setdefault(for_many, []).append(for_one)


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > _LARGEST_FILE:
            raise ValueError("It is over 8 MiB.")
        return file.read()


def _title(path: Path) -> str:
    return {"prefs.json": "The Prefs file", "hidden.json": "The Sandbox's file"}.get(path.name, "A saved game")
