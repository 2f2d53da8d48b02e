"""The one owner of everything that is kept for a player."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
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
from ..saves.prefs import WELCOMED, Prefs
from ..saves.ray_prefs import HELPED, TIMED
from ..store.records import BIN, CLOCK, GAME, NOTE, ROUND, Key
from ..store.saves import News, Saves
from ..work import Work, finish
from .records import Records
from .sitting import Sitting, TimeSource

if TYPE_CHECKING:
    from .notebook import Notebook

# These are dropped if they are untouched.
_EASILY_HAD_AGAIN = set(Source) - {Source.CODE, Source.DAILY, Source.FRIEND}
_ONE_AT_A_TIME = (Source.PUZZLE, Source.PRACTICE)  # a second takes the place of the first


class Player:
    def __init__(self, saves: Saves, id_: str, prefs: Prefs, codecs: Codecs, clock: TimeSource) -> None:
        self._saves, self._id, self.prefs, self._codecs, self._clock = saves, id_, prefs, codecs, clock
        self._key = partial(Key, id_)
        self.records, self._counted = Records(), 0  # the first so many of the finished games are in them
        sittings = filter(None, map(self._sitting, saves.names(id_, ROUND)))
        self.sittings = sorted(sittings, key=lambda sitting: sitting.saved.order)
        for sitting in [*self.sittings]:
            if sitting.saved.ending and self.has_one_waiting(sitting.saved.codec):
                self.put_away(sitting)

    def _game(self, kind: str, name: str) -> SavedGame[Any] | None:
        return self._saves.decoded(self._key(kind, name), partial(decode_game, self._codecs, name))

    def _sitting(self, name: str) -> Sitting[Any] | None:
        if not (saved := self._game(ROUND, name)):
            return None
        self._read_clock(sitting := Sitting(saved, self._clock, self))
        return sitting

    def _read_clock(self, sitting: Sitting[Any]) -> None:
        sitting.catch_up(self._saves.decoded(self._key(CLOCK, sitting.saved.name), decode_clock) or 0)

    def take_news(self, news: News) -> None:
        """Go on from what another copy has changed. A result stays in hand, and no other is taken."""
        for sitting in self.sittings:
            if ours := news.get(self._key(ROUND, sitting.saved.name)):
                sitting.saved = replace(sitting.saved, name=ours.name)  # a new one, if both have changed it
            self._read_clock(sitting)
        for key in sorted(news):
            if key.kind == GAME:
                self._count(key.name)
            elif key.kind == ROUND:
                self._take_round(key.name)
        if "notebook" in vars(self) and any(key.kind in (NOTE, BIN) for key in news):
            self.notebook.read_again()

    def _take_round(self, name: str) -> None:
        """It keeps its place, or else waits under the rest."""
        fresh = [each for each in [self._sitting(name)] if each and not each.saved.ending]
        place = next((place for place, each in enumerate(self.sittings) if each.saved.name == name), None)
        if place is None:
            self.sittings[:0] = fresh
        elif not self.sittings[place].saved.ending:
            self.sittings[place : place + 1] = fresh

    @cached_property
    def notebook(self) -> Notebook:
        from .notebook import Notebook

        notebook = Notebook(self._saves, self._id, self._clock.now(), self.prefs[WELCOMED])
        self.prefs.set(WELCOMED, True)
        return notebook

    def note_helped(self, secrets: set[str]) -> None:
        self.prefs.set(HELPED, self.prefs[HELPED] | secrets)
        for sitting in self.sittings:
            if sitting.saved.codec.secret_of(sitting.round) in secrets:
                sitting.note_assisted()

    def _remember_what_was_seen(self, saved: SavedGame[Any]) -> None:
        """A round that never ends leaves no record, so its help and its time are kept for the puzzle's next round."""
        if (saved.assisted or saved.seconds) and (secret := saved.codec.secret_of(saved.round)):
            self.prefs.set(TIMED, {**self.prefs[TIMED], secret: saved.seconds})
            self.prefs.set(HELPED, self.prefs[HELPED].union([secret] * saved.assisted))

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
        return filter(None, map(self.result, self.finished[::-1]))

    def first_go(self, puzzle: str) -> Work[Result | None]:
        """The first game of a puzzle, unless it was practice, or hidden on this Newton."""
        yield from self.read_history()
        for result in map(self.result, self.finished if self.records.has_seen(puzzle) else ()):
            if result and result.puzzle == puzzle and result.source not in (Source.PRACTICE, Source.FRIEND):
                return result
            yield
        return None

    def is_a_repeat(self, saved: SavedGame[Any]) -> bool:
        """Whether a finished game's puzzle had been played before. What is left of the history is read first."""
        finish(self.read_history())
        return bool(saved.ending and saved.ending.name in self.records.repeats)

    def finished_game(self, result: Result) -> SavedGame[Any] | None:
        return self._game(GAME, result.ending.name)

    def _rounds_of(self, codec: Codec[R]) -> list[Sitting[R]]:
        return [sitting for sitting in self.sittings if sitting.saved.codec is codec]

    def current(self, codec: Codec[R]) -> Sitting[R] | None:
        """A game's round in hand. A finished one stays until it is put away."""
        return next(reversed(self._rounds_of(codec)), None)

    def has_one_waiting(self, codec: Codec[R]) -> bool:
        return len(self._rounds_of(codec)) > 1

    def is_playing(self, day: date) -> bool:
        return any(
            sitting.saved.day == day and sitting.round.moves and not sitting.saved.ending for sitting in self.sittings
        )

    def begin(self, codec: Codec[R], round_: R, source: Source, day: date | None = None) -> Sitting[R]:
        """Start `round_`, or go back to it if it is under way. A round that this interrupts waits its turn."""
        same = None
        self.put_away_finished(codec)
        for sitting in self._rounds_of(codec):
            is_untouched = not (sitting.round.moves or sitting.round.has_begun)
            is_practice = Source.PRACTICE in (source, sitting.saved.source)
            is_the_same = not is_practice and codec.puzzle_of(sitting.round) == codec.puzzle_of(round_)
            gives_way = source is sitting.saved.source and source in _ONE_AT_A_TIME and not is_the_same
            if gives_way or (is_untouched and sitting.saved.source in _EASILY_HAD_AGAIN):
                self.put_away(sitting)
            elif is_the_same:
                same = sitting
        secret = codec.secret_of(round_)
        seconds, is_helped = self.prefs[TIMED].get(secret, 0), secret in self.prefs[HELPED]
        saved = SavedGame(name_at(self._clock.now()), codec, round_, source, seconds=seconds, assisted=is_helped)
        sitting = same or Sitting(saved, self._clock, self)
        self._take_in_hand(sitting)
        sitting.count_as_daily(day)
        return sitting

    def go_back_to(self, codec: Codec[R], is_wanted: Callable[[SavedGame[R]], bool]) -> bool:
        """Take in hand a round that is under way. False if no such round is."""
        for sitting in self._rounds_of(codec):
            if is_wanted(sitting.saved) and not sitting.saved.ending:
                self._take_in_hand(sitting)
                self.put_away_finished(codec)
                return True
        return False

    def _take_in_hand(self, sitting: Sitting[Any]) -> None:
        self.sittings = [*(each for each in self.sittings if each is not sitting), sitting]
        self.keep(sitting)

    def put_away_finished(self, codec: Codec[R]) -> None:
        for sitting in self._rounds_of(codec):
            if sitting.saved.ending:
                self.put_away(sitting)

    def put_away(self, sitting: Sitting[Any]) -> None:
        """Be done with a finished or untouched round. Any that waits comes back."""
        if sitting in self.sittings:
            if not sitting.saved.ending:
                sitting.keep_time(is_in_view=False)
                self._remember_what_was_seen(sitting.saved)
            self.sittings.remove(sitting)
            for kind in (ROUND, CLOCK):
                self._saves.put(self._key(kind, sitting.saved.name), None)

    def stop_clocks(self) -> None:
        for sitting in self.sittings:
            sitting.keep_time(is_in_view=False)

    # What a sitting asks of its keeper

    def ending_of(self, saved: SavedGame[Any], summary: Summary) -> Ending:
        now = self._clock.now()
        return Ending(finished_name(now, saved.name, max(self.finished[-1:], default="")), now, *summary)

    def keep(self, sitting: Sitting[Any]) -> None:
        if sitting is self.current(sitting.saved.codec):  # so that a restart opens the one that was played last
            others = (each.saved.order for each in self.sittings if each is not sitting)
            sitting.saved = replace(sitting.saved, order=max(others, default=0) + 1)
        saved, body = sitting.saved, encode_game(sitting.saved)
        if sitting in self.sittings:
            self._saves.put(self._key(ROUND, saved.name), body)
        if saved.ending:
            self._saves.put(self._key(GAME, saved.ending.name), body)
            self._count(saved.ending.name)

    def keep_clock(self, sitting: Sitting[Any]) -> None:
        if sitting in self.sittings:
            self._saves.put(self._key(CLOCK, sitting.saved.name), encode_clock(sitting.seconds))
