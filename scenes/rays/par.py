"""A finished game's par, worked out in the background and on into the next game if need be."""

from collections.abc import Callable, Generator

from game.newton.ui import Jobs
from game.rules.puzzle import Puzzle
from game.rules.round import Round


class Par:
    def __init__(
        self,
        jobs: Jobs,
        puzzle: Puzzle,
        known: int | None = None,
        on_known: Callable[[int | None], object] = lambda par: None,
    ) -> None:
        self._jobs, self._on_known, self.shots = jobs, on_known, known
        if known is None and not Round(puzzle).kind.is_timed:
            jobs.start(self, self._work_out(puzzle))

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy(self)

    def _work_out(self, puzzle: Puzzle) -> Generator[None, None, None]:
        from game.solver.review import par_of  # once the result is on the screen

        self.shots = yield from par_of(puzzle)
        self._on_known(self.shots)
