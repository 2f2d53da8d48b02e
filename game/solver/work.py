"""Long work is a generator that yields every so often, and returns its answer."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


@dataclass
class Budget:
    """Steps, not seconds, so that an answer is the same on every machine."""

    steps: float


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
