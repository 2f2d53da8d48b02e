"""Makes the screens of a game of rays. All but play are imported when they are first wanted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from game.newton.ui import Button, Link, Scene, _
from game.player.sitting import Sitting
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.saves.games import Source
from game.work import Work
from scenes.kit.app import Context, RecordCard
from scenes.kit.home import Lead
from scenes.kit.text.figures import capitalised, day_and_month

from .game import RayGame
from .play.alone import Alone
from .play.scene import PlayScene, RayWay
from .words.kinds import words_for

if TYPE_CHECKING:
    from .course.course import Course
    from .course.steps import Progress
    from .new_game.dealer import Dealer
    from .new_game.puzzles import PuzzlesSlip


class RayProgram(ABC):
    game: RayGame

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def open(self) -> Scene:
        """Its `RayHome`."""

    def lead(self) -> Lead | None:
        """Anything of this game's own that its home puts before the course."""
        return None

    def standing(self) -> str:
        """Any progress of this game's own, for its home."""
        return ""

    def links(self, puzzles: Link, custom: Link) -> list[Link]:
        return [puzzles, custom]

    def way_for(self, sitting: Sitting[Round]) -> RayWay:
        return Alone(self, sitting).way()

    def screen_for(self, sitting: Sitting[Any]) -> Scene:
        saved, today = sitting.saved, self.context.newton.today
        if saved.round.puzzle.grade and not saved.step:
            self.dealer.prepare_next()
        scene = PlayScene(self.context, self.game, sitting, self.way_for(sitting))
        if not (saved.day or saved.ending):
            scene.work_on(_recent_day_of(saved.round.puzzle, today), sitting.count_as_daily)
        return scene

    def describe(self, sitting: Sitting[Any]) -> tuple[str, str]:
        saved, round_, words = sitting.saved, sitting.round, words_for(sitting.round.kind, self.game.style.words)
        name = words.grade() or _("Game, {board}", board=words.name(self.game.usual_kinds[0]))
        if saved.day == self.context.newton.today:
            name = _("Today's game")
        elif saved.day:
            name = _("Game of {day}", day=day_and_month(saved.day))
        elif saved.step and (step := self.progress.step(saved.step)):
            name = capitalised(step.name)
        elif saved.challenge or saved.source is Source.FRIEND:
            name = _("A friend's game")
        shots = [words.effort(round_.shots)] if round_.kind.may_fire else []
        return name, ", ".join([words.tally(len(round_.balls)), *shots])

    @cached_property
    def course(self) -> Course:
        from .course.course import Course

        return Course(self.context, self.game.style, self.progress, self.dealer)

    @cached_property
    def progress(self) -> Progress:
        from .course.steps import Progress

        return Progress(self.context, self.game.style.rules)

    @cached_property
    def dealer(self) -> Dealer:
        from .new_game.dealer import Dealer

        return Dealer(self.context, self.game.setup_pref.default)

    def offer_puzzles(self) -> PuzzlesSlip:
        from .new_game.puzzles import PuzzlesSlip

        (slip := PuzzlesSlip(self.context, self.game, self.dealer)).show()
        return slip

    def another_puzzle(self) -> None:
        self.offer_puzzles().open(self.dealer.by_hand)  # which shows any wait

    def help(self) -> Scene:
        from scenes.kit.sheets import PICTURE, HelpSheets

        from .board.live import LiveBoard

        newton, style = self.context.newton, self.game.style
        teach = Button(_("Teach Me"), lambda: self.course.show_steps(), "t")
        return HelpSheets(
            newton,
            style.rules.name,
            style.words.title(),
            partial(LiveBoard.from_sheet, newton, style, PICTURE),
            teach,
        )

    def card(self) -> RecordCard:
        from .results.card import RayCard

        return RayCard(self.context, self.game, self.course)


def _recent_day_of(puzzle: Puzzle, today: date) -> Work[date | None]:
    from game.solver.deals.daily import recent_day_of  # once the board is on the screen

    return (yield from recent_day_of(puzzle, today))
