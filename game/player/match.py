"""A round in the player's hands, with its clock."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from enum import Enum, auto
from typing import Any, Generic, Protocol

from ..saves.codec import R
from ..saves.games import CODECS, Ending, SavedGame

_SAVE_CLOCK_SECONDS = 5  # the most that a kill takes off the clock


class Change(Enum):
    ROUND = auto()
    ENDING = auto()


class TimeSource(Protocol):
    def seconds(self) -> float: ...
    def now(self) -> datetime: ...


class Match(Generic[R]):
    def __init__(
        self,
        saved: SavedGame[R],
        clock: TimeSource,
        on_change: Callable[[Match[R], Change], object],
        name_ending: Callable[[str], str] = str,
    ) -> None:
        self._name_ending = name_ending
        self.saved = saved
        self._clock, self._on_change = clock, on_change
        self._running_since: float | None = None

    @property
    def round(self) -> R:
        return self.saved.round

    @property
    def seconds(self) -> float:
        running = 0 if self._running_since is None else self._clock.seconds() - self._running_since
        return round(self.saved.seconds + running, 3)

    def play(self, move: Any) -> None:
        """Raises IllegalMove, and then nothing has changed."""
        after, seconds, ending = self.round.play(move), self.seconds, None
        if after.is_over:
            summary = CODECS[self.saved.game].sum_up(after, seconds)
            ending = Ending(self._name_ending(self.saved.name), self._clock.now(), *summary)
        self._update(round=after, ending=ending, seconds=seconds)

    def undo(self) -> None:
        self._update(round=self.round.undo())

    def note_assisted(self) -> None:
        if not (self.saved.assisted or self.saved.ending):
            self._update(assisted=True)

    def set_par(self, par: int | None) -> None:
        if self.saved.ending and par is not None:
            self._update(ending=replace(self.saved.ending, par=par))

    def count_as_daily(self, day: date | None) -> None:
        if day and not self.saved.ending:
            self._update(day=day)

    def bring_forward(self, order: int, day: date | None) -> None:
        self._update(order=order, day=day or self.saved.day)

    def keep_time(self, is_in_view: bool) -> None:
        """Call this often. The clock runs from the first shot to the end, while the board can be seen."""
        if self._running_since is None:
            if is_in_view and self.round.has_begun and not self.saved.ending:
                self._running_since = self._clock.seconds()
        elif not is_in_view:
            self._update(keeps_running=False)
        elif self._clock.seconds() - self._running_since >= _SAVE_CLOCK_SECONDS:
            self._update()

    def _update(self, keeps_running: bool = True, **changes: Any) -> None:
        was_over = bool(self.saved.ending)
        changes.setdefault("seconds", self.seconds)
        self.saved = replace(self.saved, **changes)
        is_running = keeps_running and self._running_since is not None and not self.saved.ending
        self._running_since = self._clock.seconds() if is_running else None
        self._on_change(self, Change.ENDING if self.saved.ending and not was_over else Change.ROUND)
