"""Long work is a generator that yields every so often, and returns its answer."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


@dataclass
class Budget:
    """A limit on work: steps, not seconds, so that an answer is the same on every machine."""

    steps: float


class SharedWork(Generic[T]):
    """Work whose answer is kept. Whoever asks carries it on, and may be dropped without ending it."""

    def __init__(self, begin: Callable[[], Work[T]]) -> None:
        self._begin = begin
        self._work: Work[T] | None = None
        self._answers: list[T] = []  # the one, once it is known; it may be None

    def answer(self) -> Work[T]:
        while not self._answers:
            work, self._work = self._work or self._begin(), None  # so work that fails is begun afresh next time
            try:
                next(work)
            except StopIteration as done:
                self._answers.append(done.value)
            else:
                self._work = work
                yield
        return self._answers[0]


def within(budget: Budget, work: Work[T]) -> Work[T | None]:
    """The same work, at one step for each pause in it. None if the budget runs out."""
    try:
        while budget.steps > 0:
            budget.steps -= 1
            yield next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
    return None


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
