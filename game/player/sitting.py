"""A round in the player's hands, with its clock."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime
from enum import Enum, auto
from typing import Any, Generic, Protocol

from ..rules.errors import IllegalMove, Refusal
from ..saves.codec import AnyRound, R, Summary
from ..saves.games import Ending, SavedGame
from .history import History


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


class HistoryMove(Enum):
    """The moves that every game has."""

    UNDO = auto()
    REDO = auto()


class Keeper(Protocol):
    def keep(self, sitting: Sitting[Any]) -> None: ...
    def keep_clock(self, sitting: Sitting[Any]) -> None: ...
    def end(self, sitting: Sitting[Any], summary: Summary) -> Ending: ...


class Sitting(Generic[R]):
    """Every game's controller: it applies a move, and has it saved."""

    def __init__(self, saved: SavedGame[R], clock: TimeSource, keeper: Keeper) -> None:
        self.saved, self._clock, self._keeper = saved, clock, keeper
        self._stopwatch = Stopwatch(clock, saved.seconds)
        self._history = History(saved.round)

    @property
    def round(self) -> R:
        return self.saved.round

    @property
    def seconds(self) -> float:
        return self._stopwatch.seconds

    def play(self, move: Any) -> None:
        """Make one of the game's moves, or a `HistoryMove`. Raises IllegalMove, and then nothing has changed."""
        if move is HistoryMove.UNDO:
            self._history.go_back_to(self.round.undo())
        elif move is not HistoryMove.REDO:
            self._history = History(self.round.play(move))
        elif not self._history.step(1):
            raise IllegalMove(Refusal.NOTHING_TO_REDO)
        if (after := self._history.now).is_over:
            self._stopwatch.follow(after, is_in_view=False)
            ending = self._keeper.end(self, self.saved.codec.sum_up(after, self.seconds))
            self.saved = replace(self.saved, name=ending.name, ending=ending)
        self.note(round=after)

    def amend(self, round_: R) -> None:
        """A change that is no move, and that Undo knows nothing of."""
        self._history.amend(round_)
        self.note(round=round_)

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def note_assisted(self) -> None:
        if not self.saved.ending:
            self.note(assisted=True)

    def set_par(self, par: int | None) -> None:
        if self.saved.ending and par is not None:
            self.note(ending=self.saved.ending._replace(par=par))

    def count_as_daily(self, day: date | None) -> None:
        if day and not self.saved.ending:
            self.note(day=day)

    def catch_up(self, seconds: float) -> None:
        """With the clock as it was last saved, here or by another copy."""
        if seconds > self.seconds and not self.saved.ending:
            self.saved, self._stopwatch = replace(self.saved, seconds=seconds), Stopwatch(self._clock, seconds)

    def keep_time(self, is_in_view: bool) -> bool:
        """Run or stop the clock, and save it now and then. Call this often. True if it is running."""
        is_running = self._stopwatch.follow(self.round, is_in_view)
        unsaved = self.seconds - self.saved.seconds
        if unsaved >= _SAVE_CLOCK_SECONDS or (unsaved > 0.001 and not is_running):
            self.saved = replace(self.saved, seconds=self.seconds)
            self._keeper.keep_clock(self)
        return is_running

    def note(self, **changes: Any) -> None:
        """Change some of `saved`. Only a real change is kept, and makes this the round that was played last."""
        if any(getattr(self.saved, name) != value for name, value in changes.items()):
            self.saved = replace(self.saved, seconds=self.seconds, **changes)
            self._keeper.keep(self)
