"""Makes the screens of a game of rays. All but play are imported when they are first wanted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.newton.ui import Command, Scene, _
from game.player.match import Match
from game.rules.grades import Grade
from game.rules.puzzle import Puzzle, Setup
from game.rules.round import Round
from game.saves.ray_games import RAY_CODECS
from scenes.app import Card
from scenes.context import Context

from .game import RayGame
from .par import Par
from .play import PlayScene

if TYPE_CHECKING:
    from .course.guide import Guide
    from .course.steps import CourseStep
    from .stock import Stock


class RayProgram(ABC):
    game: RayGame

    def __init__(self, context: Context) -> None:
        self.context = context
        self._latest_par: tuple[Match[Round], Par] | None = None

    @abstractmethod
    def start_screen(self) -> Scene: ...

    def first_game(self, guide: Guide, step: CourseStep) -> Scene:
        """A guided game, for a course that begins with one."""
        raise NotImplementedError

    def open(self) -> Scene:
        newton, match = self.context.newton, self.context.player.current(RAY_CODECS[self.game.style.rules])
        if not match:
            return self.start_screen()
        if not (match.saved.day or match.saved.ending):
            newton.jobs.start(
                match, _recent_day_of(match.round.puzzle, newton.clock.now().date()), match.count_as_daily
            )
        if (grade := match.round.puzzle.grade) and not match.saved.step:
            self.stock.prepare(match.round.setup, grade)
        return PlayScene(self.context, self.game, match, self._par_of, self.offer_puzzles, lambda: self.guide)

    @cached_property
    def guide(self) -> Guide:
        from .course.guide import Guide

        return Guide(self.context, self.game.style, self.stock, self.first_game)

    @cached_property
    def stock(self) -> Stock:
        from .stock import Stock

        return Stock(self.context)

    def offer_puzzles(self, setup: Setup, grade: Grade | None = None) -> None:
        """Open the Puzzles slip. With a grade, its next puzzle opens as soon as it is ready."""
        from .puzzles import PuzzlesSlip

        self.context.newton.navigator.cover(slip := PuzzlesSlip(self.context, self.game, self.stock, setup))
        if grade:
            slip.open(grade)

    def help(self) -> Scene:
        from scenes.board.live import LiveBoard
        from scenes.pages.sheets import PICTURE, HelpSheets

        newton, style = self.context.newton, self.game.style
        teach = Command(_("Teach Me"), lambda: self.guide.show_steps(), "t")
        return HelpSheets(
            newton,
            style.rules.name,
            style.words.title(),
            partial(LiveBoard.from_sheet, newton, style, PICTURE),
            [teach],
        )

    def card(self) -> Card:
        from .card import RayCard

        return RayCard(self.context, self.game)

    def _par_of(self, match: Match[Round]) -> Par:
        """A finished game's par, worked out once a run: a board too big stays too big."""
        if not (self._latest_par and match in self._latest_par):
            known = match.saved.ending.par if match.saved.ending else None
            self._latest_par = match, Par(self.context.newton.jobs, match.round.puzzle, known, match.set_par)
        _match, par = self._latest_par
        return par


def _recent_day_of(puzzle: Puzzle, today: date) -> Generator[None, None, date | None]:
    from game.solver.daily import recent_day_of  # once the board is on the screen

    return (yield from recent_day_of(puzzle, today))
