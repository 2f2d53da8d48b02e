"""The states that something has been in, for Undo and Redo."""

from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_KEPT = 200


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self._states, self._place = [first], 0

    @property
    def now(self) -> T:
        return self._states[self._place]

    def add(self, state: T) -> None:
        """Go on to `state`, unless that is no change. What was undone is then forgotten."""
        if state != self.now:
            self._states = [*self._states[: self._place + 1][-_MOST_KEPT:], state]
            self._place = len(self._states) - 1

    def go_back_to(self, state: T) -> None:
        """An Undo that the rules have worked out: `state` need never have been."""
        self._states, self._place = [state, *self._states[self._place :][:_MOST_KEPT]], 0

    def amend(self, state: T) -> None:
        """A change that is no step of its own."""
        self._states[self._place] = state

    @property
    def can_redo(self) -> bool:
        return self._place + 1 < len(self._states)

    def step(self, by: int) -> bool:
        """Undo with -1, or redo with 1. False if there is no such state."""
        if is_there := 0 <= self._place + by < len(self._states):
            self._place += by
        return is_there
