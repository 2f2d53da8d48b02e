"""The data folder: what is in it, and what to do when that can't be read or written."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from .document import TooNew, unpack
from .games import Result, SavedGame, decode_game, decode_result, encode_game
from .prefs import Prefs, decode_prefs, encode_prefs
from .writer import Writer

T = TypeVar("T")

_LARGEST_FILE = 4 << 20
_LARGEST_LOG = 1 << 20
_STALE_SECONDS = 24 * 3600


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()  # for the player; the writer's thread adds to them too
        self._writer = Writer(self._on_write_failure)
        self._not_ours: set[Path] = set()  # newer or unreadable files, which must not be overwritten
        self._troubles: dict[str, list[str]] = {}
        self._has_failed = False

    def load_prefs(self) -> Prefs:
        path = self.path / "prefs.json"
        prefs, problems = self._read(path, decode_prefs) or (Prefs(), [])
        if problems:
            self._set_aside(path, problems[0])
            self._save_prefs(prefs)
        return prefs

    def load_playing(self) -> list[SavedGame[Any]]:
        folder = self.path / "playing"
        games = [self._read(folder / f"{name}.json", partial(decode_game, name)) for name in self._names(folder)]
        return sorted((game for game in games if game), key=lambda game: game.order)

    def load_results(self) -> Iterator[Result | None]:
        """The finished games, oldest first, one file a step. None stands for a step that gave none."""
        folder = self.path / "finished"
        for month in self._listing(folder):
            for name in self._names(folder / month):
                yield self._read(folder / month / f"{name}.json", decode_result)
            yield None

    def _save_prefs(self, prefs: Prefs) -> None:
        self._write(self.path / "prefs.json", encode_prefs(prefs))

    def amend_prefs(self, prefs: Prefs, changed: Collection[str]) -> None:
        """Write the fields that have changed, over whatever another copy has written since."""
        kept, _ = self._peek(self.path / "prefs.json", decode_prefs) or (prefs, [])
        self._save_prefs(replace(kept, **{name: getattr(prefs, name) for name in changed}))

    def save_game(self, game: SavedGame[Any]) -> None:
        self._write(self._playing_path(game), encode_game(game))

    def save_clock(self, game: SavedGame[Any]) -> None:
        """Only while the file is still this round: an idle copy must not undo what another has played."""
        path, data = self._playing_path(game), encode_game(game)
        if not self._writer.is_behind_on(path):
            kept = self._peek(path, partial(unpack, "game")) or {}
            if kept | {"seconds": game.seconds} != unpack("game", data):
                return
        self._write(path, data)

    def save_finished(self, game: SavedGame[Any]) -> None:
        self._write(self._finished_path(game), encode_game(game))

    def has_finished(self, game: SavedGame[Any]) -> bool:
        return self._read(self._finished_path(game), decode_result) is not None

    def remove_game(self, game: SavedGame[Any]) -> None:
        self._writer.remove(self._playing_path(game))

    def flush(self) -> None:
        self._writer.flush()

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

    def _write(self, path: Path, data: bytes) -> None:
        if path not in self._not_ours:
            self._writer.write(path, data)

    def _on_write_failure(self, error: Exception) -> None:
        if not self._has_failed:
            self._has_failed = True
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
                    draft.unlink()
        return [name.removesuffix(".json") for name in names if name.endswith(".json") and name[0] != "."]

    def _peek(self, path: Path, decode: Callable[[bytes], T]) -> T | None:
        try:
            return decode(_contents(path))
        except (OSError, ValueError, TooNew):
            return None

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
        refuge = self.path / "damaged" / f"{path.stem}-{os.urandom(4).hex()}.json"
        where = "set aside in the folder 'damaged'"
        try:
            refuge.parent.mkdir(exist_ok=True)
            path.rename(refuge)
        except OSError:
            self._not_ours.add(path)
            where = "left as it is"
        self._note(f"{_title(path)} is damaged, and {where}. {reason}", f"{{}} damaged saves are {where}.")

    def _note(self, for_one: str, for_many: str) -> None:
        self._troubles.setdefault(for_many, []).append(for_one)


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > _LARGEST_FILE:
            raise ValueError("It is over 4 MiB.")
        return file.read()


def _title(path: Path) -> str:
    return "The Prefs file" if path.name == "prefs.json" else "A saved game"
