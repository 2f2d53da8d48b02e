"""Long work, done a slice at a time between turns of the pen."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...work import Work
from .services import Clock

T = TypeVar("T")

SLICE_SECONDS = 0.002  # short enough for the pen never to feel it
_MOST_STEPS_A_SECOND = 50_000  # ends a slice when the clock stands still


class _Job(NamedTuple):
    owner: object
    work: Work[Any]
    on_done: Callable[[Any], object]


class Jobs:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._jobs: list[_Job] = []

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def start(self, owner: object, work: Work[T], on_done: Callable[[T], object] = lambda answer: None) -> None:
        """Work for `owner`, in place of any that it had. A scene's work ends when the scene does."""
        self.cancel(owner)
        self._jobs.append(_Job(owner, work, on_done))

    def cancel(self, owner: object) -> None:
        self._jobs = [job for job in self._jobs if job.owner is not owner]

    def is_busy(self, owner: object) -> bool:
        return any(job.owner is owner for job in self._jobs)

    def advance(self, seconds: float) -> bool:
        """Give the newest job, which the player is waiting for, one slice. True if it finished."""
        job = self._jobs.pop()  # off the list meanwhile, so that one which fails isn't tried again
        deadline = self._clock.seconds() + seconds
        try:
            for _ in range(round(seconds * _MOST_STEPS_A_SECOND)):
                next(job.work)
                if self._clock.seconds() >= deadline:
                    break
        except StopIteration as done:
            answer = done.value
        else:
            self._jobs.append(job)
            return False
        job.on_done(answer)  # outside the handler, or an error's log would spell out the answer
        return True
