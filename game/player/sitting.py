"""A round in the player's hands, with its clock."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime
from typing import Any, Generic, Protocol

from ..rules.codes.challenge import Challenge
from ..saves.codec import AnyRound, R, Summary
from ..saves.games import Ending, SavedGame
from .undone import Undone


class TimeSource(Protocol):
    def seconds(self) -> float: ...
    def now(self) -> datetime: ...


class Stopwatch:
    def __init__(self, clock: TimeSource, seconds: float = 0) -> None:
        self._clock, self._banked = clock, seconds
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        running = 0 if self._running_since is None else self._clock.seconds() - self._running_since
        return round(self._banked + running, 3)

    def follow(self, round_: AnyRound, is_in_view: bool) -> bool:
        """Run from the first shot to the end, while the board can be seen. True if it is running."""
        should_run = is_in_view and round_.has_begun and not round_.is_over
        if should_run != (self._running_since is not None):
            self._banked = self.seconds
            self._running_since = self._clock.seconds() if should_run else None
        return should_run


_SAVE_CLOCK_SECONDS = 5  # the most that a kill takes off the clock


class Keeper(Protocol):
    def keep(self, sitting: Sitting[Any], has_just_ended: bool) -> None: ...
    def ending_of(self, saved: SavedGame[Any], summary: Summary) -> Ending: ...


class Sitting(Generic[R]):
    def __init__(self, saved: SavedGame[R], clock: TimeSource, keeper: Keeper) -> None:
        self.saved, self._clock, self._keeper = saved, clock, keeper
        self._stopwatch = Stopwatch(clock, saved.seconds)
        self._undone = Undone[R]()

    @property
    def round(self) -> R:
        return self.saved.round

    @property
    def seconds(self) -> float:
        return self._stopwatch.seconds

    def play(self, move: Any) -> None:
        """Make a move. Raises IllegalMove, and then nothing has changed."""
        after, ending = self.round.play(move), None
        if after.is_over:
            self._stopwatch.follow(after, is_in_view=False)
            ending = self._keeper.ending_of(self.saved, self.saved.codec.sum_up(after, self.seconds))
        self._update(round=after, ending=ending)

    def undo(self) -> None:
        self._update(round=self._undone.keep(self.round, self.round.undo()))

    @property
    def can_redo(self) -> bool:
        return self._undone.can_redo(self.round)

    def redo(self) -> None:
        self._update(round=self._undone.redo(self.round))

    def note_assisted(self) -> None:
        if not (self.saved.assisted or self.saved.ending):
            self._update(assisted=True)

    def set_par(self, par: int | None) -> None:
        if self.saved.ending and par is not None:
            self._update(ending=self.saved.ending._replace(par=par))

    def count_as_daily(self, day: date | None) -> None:
        if day and not self.saved.ending:
            self._update(day=day)

    def count_as_step(self, step: str) -> None:
        self._update(step=step)

    def take_up(self, challenge: Challenge | None) -> None:
        if challenge:
            self._update(challenge=challenge)

    def bring_forward(self, order: int, day: date | None) -> None:
        self._update(order=order, day=day or self.saved.day)

    def go_on_as(self, saved: SavedGame[R]) -> bool:
        """Take on its file as another copy left it, if the moves are the same. Redo then still works."""
        if is_same := (saved.name, saved.round.moves) == (self.saved.name, self.round.moves):
            self.saved, self._stopwatch = replace(saved, round=self.round), Stopwatch(self._clock, saved.seconds)
        return is_same

    def keep_time(self, is_in_view: bool) -> None:
        """Run or stop the clock, and save it now and then. Call this often."""
        is_running = self._stopwatch.follow(self.round, is_in_view)
        unsaved = self.seconds - self.saved.seconds
        if unsaved >= _SAVE_CLOCK_SECONDS or (unsaved > 0.001 and not is_running):
            self._update()

    def _update(self, **changes: Any) -> None:
        was_over = bool(self.saved.ending)
        self.saved = replace(self.saved, seconds=self.seconds, **changes)
        self._keeper.keep(self, has_just_ended=bool(self.saved.ending) and not was_over)
