"""What Undo has taken back, kept for Redo."""

from typing import Generic, TypeVar

from ..rules.errors import IllegalMove, Refusal

T = TypeVar("T")

_MOST_KEPT = 200


class Undone(Generic[T]):
    def __init__(self) -> None:
        self._states: list[tuple[T, T]] = []  # each with what Undo made of it

    def keep(self, before: T, after: T) -> T:
        """Remember what an Undo has done, and return `after`."""
        self._states = [*self._states[-_MOST_KEPT:], (before, after)] if self.can_redo(before) else [(before, after)]
        return after

    def can_redo(self, now: T) -> bool:
        """Whether there is an Undo after which nothing else has been done."""
        return bool(self._states) and self._states[-1][1] is now

    def redo(self, now: T) -> T:
        if not self.can_redo(now):
            raise IllegalMove(Refusal.NOTHING_TO_REDO)
        before, _after = self._states.pop()
        return before
