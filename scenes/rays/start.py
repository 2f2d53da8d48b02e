"""The start screen of a game of rays: a live sample, the game's own choices, and the three ways in."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import SCREEN, Font
from game.newton.ui import Button, Group, Icon, Node, Nodes, Phrase, Row, Scene, Text, _, spinner
from game.player.puzzles import begin_puzzle
from game.rules.puzzle import Puzzle, Setup
from game.saves.games import Source
from scenes.kit.bars import app_bar, big_buttons, masthead, note

from .board.live import LiveBoard
from .program import RayProgram

_SAMPLE = Rect(4, 49, 231, 115)
_SHEET = {"rows": 4, "cols": 8, "balls": [[3, 5]], "shots": ["B6", "T5", "L2"]}


class StartScene(Scene, ABC):
    tagline: Phrase
    is_first = True

    def __init__(self, program: RayProgram) -> None:
        super().__init__(program.context.newton)
        self.context, self.game, self._program = program.context, program.game, program
        self._sample = LiveBoard.from_sheet(self.newton, self.game.style, _SAMPLE, _SHEET)
        self._sample.has_cursor = False  # the keys go straight to the choices

    @abstractmethod
    def choices(self) -> Nodes:
        """What stands between the sample and New Game."""

    def offer(self) -> Node | None:
        """Anything more, for the status bar."""
        return None

    @property
    def setup(self) -> Setup:
        return self.context.prefs[self.game.setup_pref]

    def on_icon(self, icon: Icon) -> bool:
        return self._sample.on_icon(icon)

    def new_game(self) -> None:
        self.newton.jobs.start(self, self._program.stock.deal(self.setup), lambda dealt: self._begin(*dealt))

    def _begin(self, puzzle: Puzzle, source: Source) -> None:
        begin_puzzle(self.context.player, puzzle, source)
        self.newton.navigator.replace(self, self._program.open())

    def view(self) -> Node:
        ways_in = big_buttons(
            Button(_("New Game"), self.new_game, "return"),
            Button(_("Teach Me"), lambda: self._program.guide.teach(), "t"),
            Button(_("Puzzles"), partial(self._program.offer_puzzles, self.setup), "z"),
        )
        dealing = [note(_("Dealing a fair puzzle..."), 226, Font.BOLD), spinner((120, 250))]
        return Group(
            [
                masthead(self.newton.canvas, self.game.style.words.title(), self.tagline(), self.context.household),
                Text(state=_("An example to try, with its balls in view:"), at=_SAMPLE),
                self._sample.view(self.press),
                note(_("Tap an edge square to fire; hold it to test."), _SAMPLE.bottom + 3),
                *(dealing if self.is_busy else [*self.choices(), ways_in]),
                app_bar(self, self.context.places, right=[None if self.is_busy else self.offer()]),
            ]
        )


def settings_row(*buttons: Button) -> Node:
    return Row([replace(button, width=72) for button in buttons], align="centre", at=Rect(0, 233, SCREEN.width, 19))
