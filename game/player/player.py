"""The one owner of everything that is kept for a player."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ..saves.codec import Codec, R, Summary
from ..saves.games import (
    Codecs,
    Ending,
    Result,
    SavedGame,
    Source,
    decode_clock,
    decode_game,
    decode_result,
    encode_clock,
    encode_game,
)
from ..saves.names import finished_name, name_at
from ..saves.prefs import APP, SHOWN, WELCOMED, Prefs
from ..saves.ray_prefs import HELPED, TIMED
from ..store.records import BIN, CLOCK, GAME, NOTE, ROUND, Key
from ..store.saves import News, Saves
from ..work import Work, finish
from .records import Records
from .sitting import Sitting, TimeSource

if TYPE_CHECKING:
    from .notebook import Notebook


class Player:
    def __init__(self, saves: Saves, id_: str, prefs: Prefs, codecs: Codecs, clock: TimeSource) -> None:
        self._saves, self._id, self.prefs, self._codecs, self._clock = saves, id_, prefs, codecs, clock
        self._key = partial(Key, id_)
        self.records, self._counted = Records(), 0  # the first so many of the finished games are in them
        self._rounds: dict[str, Sitting[Any]] = {}  # by name: those that wait, and any blank one that a window shows
        for name in saves.names(id_, ROUND):
            self._read_round(name)

    def _game(self, kind: str, name: str) -> SavedGame[Any] | None:
        return self._saves.decoded(self._key(kind, name), partial(decode_game, self._codecs, name))

    def _sitting(self, kind: str, name: str) -> Sitting[Any] | None:
        return Sitting(saved, self._clock, self) if (saved := self._game(kind, name)) else None

    def _read_round(self, name: str) -> None:
        self._rounds.pop(name, None)
        if sitting := self._sitting(ROUND, name):
            self._rounds[name] = sitting
            self._read_clock(name)

    def _read_clock(self, name: str) -> None:
        if sitting := self._rounds.get(name):
            sitting.catch_up(self._saves.decoded(self._key(CLOCK, name), decode_clock) or 0)

    def take_news(self, news: News) -> None:
        """Go on from what another copy has changed."""
        shown, readers = self.shown, {GAME: self._count, ROUND: self._read_round, CLOCK: self._read_clock}
        for key in sorted(news):
            if key.kind in readers:
                readers[key.kind](key.name)
        if shown and (ours := news.get(self._key(ROUND, shown.saved.name))):  # with a new name, if both have changed it
            self.shown = self._rounds.get(ours.name)
            if not (self.shown or shown.saved.is_waiting or any(key.kind == GAME for key in news)):
                self.shown = shown  # another window has left this blank board, but this one has not
                self.keep(shown)
            self.note_shown()
        if "notebook" in vars(self) and any(key.kind in (NOTE, BIN) for key in news):
            self.notebook.read_again()

    @cached_property
    def notebook(self) -> Notebook:
        from .notebook import Notebook

        notebook = Notebook(self._saves, self._id, self._clock.now(), self.prefs[WELCOMED])
        self.prefs.set(WELCOMED, True)
        return notebook

    def note_helped(self, secrets: set[str]) -> None:
        self.prefs.set(HELPED, self.prefs[HELPED] | secrets)
        for sitting in self.rounds:
            if sitting.saved.codec.secret_of(sitting.round) in secrets:
                sitting.note_assisted()

    @cached_property
    def finished(self) -> list[str]:
        """The finished games' names, in the order of play. No length of history may slow the launch."""
        return self._saves.names(self._id, GAME)

    def result(self, name: str) -> Result | None:
        return self._saves.decoded(self._key(GAME, name), partial(decode_result, self._codecs))

    @property
    def has_records(self) -> bool:
        """Whether all the finished games are counted."""
        return "finished" in vars(self) and self._counted == len(self.finished)

    def read_history(self) -> Work[None]:
        """Fill in the records, a game a step. Any job may go on from where another stopped."""
        while self._counted < len(self.finished):
            if result := self.result(self.finished[self._counted]):
                self.records.add(result)
            self._counted += 1
            yield

    def _count(self, name: str) -> None:
        """Take in a finished game, or its par. One from before those that are counted starts the count again."""
        place = bisect_left(self.finished, name)
        if name not in self.finished[place : place + 1]:
            self.finished.insert(place, name)
            if place < self._counted:
                self.records, self._counted = Records(), 0
        elif result := self.result(name):
            self.records.amend(result)
        next(self.read_history(), None)

    def latest_results(self) -> Iterator[Result]:
        return (each for each in map(self.result, self.finished[::-1]) if each and each.source is not Source.HELP)

    def first_go(self, puzzle: str) -> Work[Result | None]:
        """The first game of a puzzle, unless it was practice, or hidden on this Newton."""
        yield from self.read_history()
        for result in map(self.result, self.finished if self.records.has_seen(puzzle) else ()):
            if (
                result
                and result.puzzle == puzzle
                and result.source not in (Source.PRACTICE, Source.FRIEND, Source.HELP)
            ):
                return result
            yield
        return None

    def is_a_repeat(self, saved: SavedGame[Any]) -> bool:
        """Whether a finished game's puzzle had been played before. What is left of the history is read first."""
        finish(self.read_history())
        return saved.name in self.records.repeats

    def finished_game(self, result: Result) -> SavedGame[Any] | None:
        return self._game(GAME, result.ending.name)

    # Rounds under way

    @property
    def rounds(self) -> list[Sitting[Any]]:
        """The one that was played last comes first."""
        return sorted(self._rounds.values(), key=lambda sitting: -sitting.saved.order)

    def waiting(self, game: str) -> list[Sitting[Any]]:
        return [each for each in self.rounds if each.saved.codec.game == game and each.saved.is_waiting]

    def find(self, codec: Codec[R], is_wanted: Callable[[SavedGame[R]], object]) -> Sitting[R] | None:
        under_way = (each for each in self.rounds if each.saved.codec is codec and not each.saved.ending)
        return next((each for each in under_way if is_wanted(each.saved)), None)

    def begin(self, codec: Codec[R], round_: R, source: Source) -> Sitting[R]:
        """A new round, which touches no other."""
        secret = codec.secret_of(round_)
        seconds, is_helped = self.prefs[TIMED].get(secret, 0), secret in self.prefs[HELPED]
        saved = SavedGame(name_at(self._clock.now()), codec, round_, source, seconds=seconds, assisted=is_helped)
        self.keep(sitting := Sitting(saved, self._clock, self))
        return sitting

    @cached_property
    def shown(self) -> Sitting[Any] | None:
        """This window's round or result. Before it was ever noted, that was the latest round of the open game."""
        if name := self.prefs[SHOWN]:
            return self._rounds.get(name) or self._sitting(GAME, name)
        return next((each for each in self.rounds if each.saved.codec.game == self.prefs[APP]), None)

    def turn_to(self, sitting: Sitting[Any] | None) -> None:
        """Show another round, or none. The one that is left goes, unless it waits."""
        left, self.shown = self.shown, sitting
        if left is not sitting:
            self.note_shown()
            if left and not left.saved.is_waiting:
                self.drop(left)

    def note_shown(self) -> None:
        self.prefs.set(SHOWN, self.shown.saved.name if self.shown else "home")

    def drop(self, sitting: Sitting[Any]) -> None:
        """A round that never ends leaves no record, so its help and its time are kept for the puzzle's next round."""
        sitting.keep_time(is_in_view=False)
        saved, secret = sitting.saved, sitting.saved.codec.secret_of(sitting.round)
        if secret and not saved.ending and (saved.assisted or saved.seconds):
            self.prefs.set(TIMED, {**self.prefs[TIMED], secret: saved.seconds})
            self.prefs.set(HELPED, self.prefs[HELPED].union([secret] * saved.assisted))
        self._remove(saved.name)

    def _remove(self, name: str) -> None:
        if self._rounds.pop(name, None):
            for kind in (ROUND, CLOCK):
                self._saves.put(self._key(kind, name), None)

    # What a sitting asks of its keeper

    def end(self, sitting: Sitting[Any], summary: Summary) -> Ending:
        now = self._clock.now()
        self._remove(name := sitting.saved.name)
        return Ending(finished_name(now, name, max(self.finished[-1:], default="")), now, *summary)

    def keep(self, sitting: Sitting[Any]) -> None:
        if ending := sitting.saved.ending:
            self._saves.put(self._key(GAME, ending.name), encode_game(sitting.saved))
            self._count(ending.name)
        else:
            latest = max((each.saved.order for each in self._rounds.values() if each is not sitting), default=0)
            sitting.saved = saved = replace(sitting.saved, order=latest + 1)
            self._rounds[saved.name] = sitting
            self._saves.put(self._key(ROUND, saved.name), encode_game(saved))
        if sitting is self.shown:
            self.note_shown()

    def keep_clock(self, sitting: Sitting[Any]) -> None:
        if self._rounds.get(sitting.saved.name) is sitting:
            self._saves.put(self._key(CLOCK, sitting.saved.name), encode_clock(sitting.seconds))
