"""The start screen of a game of rays: a live sample, the game's own choices, and the three ways in."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Control, Icon, Phrase, Scene, _
from game.player.puzzles import begin_puzzle
from game.rules.puzzle import Puzzle, Setup
from game.saves.games import Source
from scenes.kit import bars as masthead
from scenes.kit import panel
from scenes.kit.bars import app_bar

from .board.live import LiveBoard
from .program import RayProgram

_SAMPLE = Rect(4, 49, 231, 115)
SETTINGS = Rect(84, 233, 72, 19)
_SHEET = {"rows": 4, "cols": 8, "balls": [[3, 5]], "shots": ["B6", "T5", "L2"]}


class StartScene(Scene, ABC):
    tagline: Phrase

    def __init__(self, program: RayProgram) -> None:
        super().__init__(program.context.newton)
        self.context, self.game, self._program = program.context, program.game, program
        self._sample = LiveBoard.from_sheet(self.newton, self.game.style, _SAMPLE, _SHEET)
        self.area = self._sample.area
        self._sample.area.has_cursor = False  # the keys go straight to the choices

    @abstractmethod
    def choices(self) -> list[Control]:
        """The controls between the sample and New Game."""

    @abstractmethod
    def draw_choices(self, canvas: Canvas) -> None: ...

    @property
    def setup(self) -> Setup:
        return self.context.prefs[self.game.setup_pref]

    def controls(self) -> list[Control]:
        bar = app_bar(self, self.context.places)
        ways_in = [
            Command(_("New Game"), self.new_game, "return"),
            Command(_("Teach Me"), lambda: self._program.guide.teach(), "t"),
            Command(_("Puzzles"), partial(self._program.offer_puzzles, self.setup), "z"),
        ]
        return bar if self._is_dealing else [*self.choices(), *masthead.big_buttons(ways_in), *bar]

    def on_icon(self, icon: Icon) -> bool:
        return self._sample.on_icon(icon)

    @property
    def _is_dealing(self) -> bool:
        return self.newton.jobs.is_busy(self)

    def new_game(self) -> None:
        self.newton.jobs.start(self, self._program.stock.deal(self.setup), lambda dealt: self._begin(*dealt))

    def _begin(self, puzzle: Puzzle, source: Source) -> None:
        begin_puzzle(self.context.player, puzzle, source)
        self.newton.navigator.replace(self, self._program.open())

    def pulse(self) -> Hashable:
        return self._is_dealing and panel.busy_phase(self.newton)

    def draw(self, canvas: Canvas) -> None:
        masthead.draw_masthead(canvas, self.game.style.words.title(), self.tagline(), self.context.household)
        self._sample.draw(canvas, self.press)
        masthead.draw_note(canvas, _("Tap an edge square to fire; hold it to test."), _SAMPLE.bottom + 3)
        if self._is_dealing:
            masthead.draw_note(canvas, _("Dealing a fair puzzle..."), 226, Font.BOLD)
            panel.draw_busy(self.newton, (120, 250))
        else:
            self.draw_choices(canvas)
