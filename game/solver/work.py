"""Long work is a generator that yields every so often, and returns its answer."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


@dataclass
class Budget:
    """Steps, not seconds, so that an answer is the same on every machine."""

    steps: float


class SharedWork(Generic[T]):
    """Work whose answer is kept. Whoever asks carries it on, and may be dropped without ending it."""

    def __init__(self, begin: Callable[[], Work[T]]) -> None:
        self._begin = begin
        self._work: Work[T] | None = None
        self._answer: T | None = None

    def answer(self) -> Work[T]:
        while self._answer is None:
            work, self._work = self._work or self._begin(), None  # so work that fails is begun afresh next time
            try:
                next(work)
            except StopIteration as done:
                self._answer = done.value
            else:
                self._work = work
                yield
        return self._answer


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
