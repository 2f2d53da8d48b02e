"""Makes the screens of a game of rays. All but play are imported when they are first wanted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.newton.ui import Button, Scene, _
from game.player.sitting import Sitting
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.saves.ray_games import RAY_CODECS
from game.work import Work
from scenes.kit.app import Context, RecordCard

from .game import Par, RayGame
from .play.alone import PlayScene

if TYPE_CHECKING:
    from .course.guide import Guide
    from .course.steps import CourseStep, Progress
    from .new_game.dealer import Dealer
    from .new_game.puzzles import PuzzlesSlip


class RayProgram(ABC):
    game: RayGame

    def __init__(self, context: Context) -> None:
        self.context, self.codec = context, RAY_CODECS[self.game.style.rules]
        self._latest_par: tuple[Sitting[Round], Par] | None = None

    @abstractmethod
    def home(self) -> Scene: ...

    def first_game(self, guide: Guide, step: CourseStep) -> Scene:
        """A guided game, for a course that begins with one."""
        raise NotImplementedError

    def open(self) -> Scene:
        newton, sitting = self.context.newton, self.context.player.current(self.codec)
        if not sitting:
            return self.home()
        if not (sitting.saved.day or sitting.saved.ending):
            newton.jobs.start(
                sitting, _recent_day_of(sitting.round.puzzle, newton.clock.now().date()), sitting.count_as_daily
            )
        if sitting.round.puzzle.grade and not sitting.saved.step:
            self.dealer.prepare_next()
        return PlayScene(self.context, self.game, sitting, self._par_of, self._next_puzzle, lambda: self.guide)

    @cached_property
    def guide(self) -> Guide:
        from .course.guide import Guide

        return Guide(self.context, self.game.style, self.progress, self.dealer, self.first_game)

    @cached_property
    def progress(self) -> Progress:
        from .course.steps import Progress, steps_in

        rules = self.game.style.rules
        steps = steps_in(self.context.newton.canvas.assets.data(f"courses/{rules.name}.json"), rules)
        return Progress(self.context.player, [*steps])

    @cached_property
    def dealer(self) -> Dealer:
        from .new_game.dealer import Dealer

        return Dealer(self.context, self.game.setup_pref.default)

    def offer_puzzles(self) -> PuzzlesSlip:
        from .new_game.puzzles import PuzzlesSlip

        (slip := PuzzlesSlip(self.context, self.game, self.dealer)).show()
        return slip

    def _next_puzzle(self) -> None:
        self.offer_puzzles().open(self.dealer.by_hand)  # which shows any wait

    def help(self) -> Scene:
        from scenes.kit.sheets import PICTURE, HelpSheets

        from .board.live import LiveBoard

        newton, style = self.context.newton, self.game.style
        teach = Button(_("Teach Me"), lambda: self.guide.show_steps(), "t")
        return HelpSheets(
            newton,
            style.rules.name,
            style.words.title(),
            partial(LiveBoard.from_sheet, newton, style, PICTURE),
            teach,
        )

    def card(self) -> RecordCard:
        from .results.card import RayCard

        return RayCard(self.context, self.game)

    def _par_of(self, sitting: Sitting[Round]) -> Par:
        """A finished game's par, worked out once a run: a board too big stays too big."""
        if not (self._latest_par and sitting in self._latest_par):
            known = sitting.saved.ending.par if sitting.saved.ending else None
            self._latest_par = sitting, Par(self.context.newton.jobs, sitting.round.puzzle, known, sitting.set_par)
        _sitting, par = self._latest_par
        return par


def _recent_day_of(puzzle: Puzzle, today: date) -> Work[date | None]:
    from game.solver.deals.daily import recent_day_of  # once the board is on the screen

    return (yield from recent_day_of(puzzle, today))
