"""What an app of rays is made of. Black Box and Ricochet each fill in their few differences."""

from __future__ import annotations

from collections.abc import Generator, Hashable
from datetime import date
from functools import partial
from weakref import WeakSet

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.bars import Command
from game.newton.ui.scene import Scene
from game.player.match import Match
from game.player.puzzles import begin_puzzle
from game.player.records import Table
from game.rules.puzzle import Puzzle, Setup
from game.rules.round import Round
from game.rules.score import Judgement, judge
from game.rules.short_code import grouped
from game.saves.codec import Finish
from game.saves.games import Result, Source
from game.saves.prefs import Pref
from game.saves.ray_games import RAY_CODECS, BoardKind

from ..app import Card
from ..board.styles import Style
from ..context import Context
from ..pages.sheets import HelpSheets
from ..parts import panel
from ..parts.sharing import Shareable
from ..words.figures import clock_time, counted
from .play import PlayScene

_PLACES = ("best", "second best", "third best", "fourth best", "fifth best")
_FIGURE = Rect(panel.CARD.topleft, (48, panel.CARD.height))
_WORDS = Rect(_FIGURE.right + 3, panel.CARD.y, panel.CARD.width - _FIGURE.width - 1, panel.CARD.height)


class RayProgram:
    style: Style
    setup_pref: Pref[Setup]
    keeps_points = False
    usual_kinds: tuple[BoardKind, ...]  # that Names always lists

    def __init__(self, kit: Context) -> None:
        self.kit = kit
        self._par_tried: WeakSet[Match[Round]] = WeakSet()

    # What each game supplies

    def start_screen(self) -> Scene:
        raise NotImplementedError

    def result_words(self, match: Match[Round], judgement: Judgement) -> tuple[str, str, list[str]]:
        """A big figure, its unit, and two lines of detail."""
        raise NotImplementedError

    def help_commands(self) -> list[Command]:
        return []

    # What they share

    @property
    def setup(self) -> Setup:
        """For the next game."""
        setup: Setup = self.kit.player.prefs[self.setup_pref]
        return setup

    def begin(self, puzzle: Puzzle, source: Source, day: date | None = None) -> None:
        begin_puzzle(self.kit.player, puzzle, source, day)

    def open(self) -> Scene:
        match = self.kit.player.current(RAY_CODECS[self.style.rules])
        if not match:
            return self.start_screen()
        if not (match.saved.day or match.saved.ending):
            today = self.kit.newton.clock.now().date()
            self.kit.newton.jobs.start(object(), _recent_day_of(match.round.puzzle, today), match.count_as_daily)
        return PlayScene(self, match)

    def help(self) -> HelpSheets:
        from ..board.live import LiveBoard
        from ..pages.sheets import PICTURE, HelpSheets

        make_sample = partial(LiveBoard.from_sheet, self.kit.newton, self.style, PICTURE)
        return HelpSheets(self.kit.newton, self.style.rules.name, make_sample, self.help_commands())

    def card(self) -> Card:
        from .card import RayCard

        return RayCard(self)

    def table(self, kind: Hashable) -> Table:
        return self.kit.player.records.games[self.style.rules.name].tables.get(kind, Table())

    def leaders(self, setup: Setup, from_memory: bool = False) -> list[Result]:
        table = self.table(BoardKind.of(setup, from_memory))
        return table.most_points if self.keeps_points else table.fewest_turns

    def work_out_par(self, match: Match[Round]) -> None:
        """In the background, and on into the next game if need be. Once: a board too big stays too big."""
        if match.saved.ending and match.saved.ending.par is None and match not in self._par_tried:
            self._par_tried.add(match)
            self.kit.newton.jobs.start(match, _par_of(match.round.puzzle), match.set_par)

    def draw_result(self, canvas: Canvas, match: Match[Round], judgement: Judgement) -> None:
        figure, unit, details = self.result_words(match, judgement)
        style, found, hidden = self.style, len(judgement.found), match.round.setup.balls
        heading, last_line = f"You found {found} of {counted(hidden, style.ball)}.", self._standing(match)
        if judgement.by_twin:
            heading, last_line = "Right! You found a twin.", "No ray tells it from the hidden one."
        elif judgement.won:
            heading = "You found them all!" if hidden > 1 else "You found it!"
        elif match.round.gave_up:
            heading = "You gave up."
        elif found == hidden:
            heading = f"You {style.placed} too many."
        panel.draw_card(canvas, heading, "\n".join([*details, last_line]), _WORDS)
        font = Font.HEADLINE if len(figure) < 5 else Font.TITLE
        canvas.text(figure, Rect(_FIGURE.x - 2, _FIGURE.y + 6, _FIGURE.width + 4, 22), font, "centre")
        canvas.text(unit, Rect(_FIGURE.x, _FIGURE.y + 28, _FIGURE.width, 12), align="centre")

    def _standing(self, match: Match[Round]) -> str:
        saved, records = match.saved, self.kit.player.records.games[self.style.rules.name]
        assert saved.ending
        names = [result.ending.name for result in self.leaders(match.round.setup, match.round.from_memory)]
        if saved.assisted:
            return "Assisted, so it sets no record."
        if saved.ending.finish is not Finish.WIN:
            return "Hold an edge square to see its ray."
        if saved.ending.name in names:
            place = _PLACES[names.index(saved.ending.name)]
            return f"Your {place} with {counted(match.round.setup.balls, self.style.ball)}."
        if saved.source is Source.FRIEND:
            return "From the Sandbox, so no record."
        return (
            "Played before, so it sets no record." if records.newest_is_repeat else "Tap Review to see how you played."
        )

    def shareable(self, match: Match[Round]) -> Shareable:
        code = grouped(match.round.puzzle.code)
        return Shareable(code, f"{self._result_line(match)}. Code {code}" if match.saved.ending else "")

    def _result_line(self, match: Match[Round]) -> str:
        """One line to send to a friend. It gives nothing of the layout away."""
        saved, round_, style = match.saved, match.round, self.style
        assert saved.ending
        judgement = judge(round_)
        parts = [f"{len(judgement.found)} of {counted(round_.setup.balls, style.ball)}"]
        parts += [f"{len(judgement.wrong)} wrong"] * bool(judgement.wrong) + ["gave up"] * round_.gave_up
        parts += [
            counted(round_.shots, style.shot, style.shots) + (f" (par {saved.ending.par})" if saved.ending.par else "")
        ]
        parts += [clock_time(saved.seconds)] + [counted(saved.ending.points, "point")] * self.keeps_points
        parts += ["assisted"] * saved.assisted
        name = f"{style.title} {saved.day}" if saved.day else style.title
        return f"{name}: {', '.join(parts)}"


def _par_of(puzzle: Puzzle) -> Generator[None, None, int | None]:
    from game.solver.review import par_of  # once the result is on the screen

    return (yield from par_of(puzzle))


def _recent_day_of(puzzle: Puzzle, today: date) -> Generator[None, None, date | None]:
    from game.solver.daily import recent_day_of  # once the board is on the screen

    return (yield from recent_day_of(puzzle, today))
