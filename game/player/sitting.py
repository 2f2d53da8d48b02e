"""A round in the player's hands, with its clock."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime
from enum import Enum, auto
from typing import Any, Generic, Protocol

from ..rules.errors import IllegalMove, Refusal
from ..saves.codec import R, Summary
from ..saves.games import Ending, SavedGame
from .history import History


class TimeSource(Protocol):
    def seconds(self) -> float: ...
    def now(self) -> datetime: ...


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
        self._banked = saved.seconds
        self._running_since: float | None = None
        self._history = History(saved.round)

    @property
    def round(self) -> R:
        return self.saved.round

    @property
    def seconds(self) -> float:
        running = 0 if self._running_since is None else self._clock.seconds() - self._running_since
        return round(self._banked + running, 3)

    def play(self, move: Any) -> None:
        """Make one of the game's moves, or a `HistoryMove`. Raises IllegalMove, and then nothing has changed."""
        if move is HistoryMove.UNDO:
            self._history.go_back_to(self.round.undo())
        elif move is not HistoryMove.REDO:
            self._history = History(self.round.play(move))
        elif not self._history.step(1):
            raise IllegalMove(Refusal.NOTHING_TO_REDO)
        if (after := self._history.now).is_over:
            self._banked, self._running_since = self.seconds, None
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

    def put_by(self) -> None:
        """A blank round then waits, and its clock is as new."""
        self._banked, self._running_since = 0, None
        self.note(is_put_by=True)
        self._keeper.keep_clock(self)

    def count_as_daily(self, day: date | None) -> None:
        if day and not self.saved.ending:
            self.note(day=day)

    def catch_up(self, seconds: float) -> None:
        """With the clock as it was last saved, here or by another copy."""
        if seconds > self.seconds and not self.saved.ending:
            self.saved, self._banked, self._running_since = replace(self.saved, seconds=seconds), seconds, None

    def keep_time(self, is_in_view: bool) -> bool:
        """Run the clock from the first shot to the end, and save it now and then. True if it is running."""
        is_running = is_in_view and self.round.has_begun and not self.round.is_over
        if is_running != (self._running_since is not None):
            self._banked, self._running_since = self.seconds, self._clock.seconds() if is_running else None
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
