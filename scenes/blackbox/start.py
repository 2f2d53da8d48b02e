"""Black Box's start screen."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font
from game.newton.ui import Action, Button, Choice, Command, Control, Link, Phrase, _
from game.newton.ui.pen_area import Beside
from game.newton.ui.writing import WritingBoxes
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.saves.ray_prefs import BLACK_BOX_SETUP, LEARNED, OFFER_TUTORIAL

from ..parts.masthead import draw_note
from ..rays.program import RayProgram
from ..rays.settings import BoardSettings
from ..rays.start import SETTINGS, StartScene
from ..words.puzzles import ends_of

_WRITING_BOX = Rect(190, 230, 32, 27)
_DAILY = Rect(76, STATUS.y, 142, STATUS.height)


class BlackBoxStart(StartScene):
    tagline = Phrase("Fire rays. Watch where they go. Find the balls.")

    def __init__(self, program: RayProgram, teach: Action) -> None:
        super().__init__(program)
        self._teach = teach
        self._box = WritingBoxes(
            self.newton, [_WRITING_BOX], "0123456789", lambda: self.context.player.hand, self._on_digit, self._ask_again
        )
        self.area = Beside(self._box, self.area)

    def _on_digit(self) -> None:
        if self._box.text == "0":
            self._ask_again()
        elif self._box.text:
            self.context.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 8, 8, int(self._box.text)))

    def _ask_again(self, _why: str = "") -> None:
        self.say(_("I couldn't read that. Write 1 to 9 there."))

    def tick(self, is_in_view: bool) -> None:
        self._box.tick(self.press)
        if self._box.text and self._box.text != str(self.setup.balls):  # another number has been chosen since
            self._box.letters.clear()

    def choices(self) -> list[Control]:
        controls: list[Control] = []
        for place, kind in enumerate(self.game.usual_kinds):
            setup, label = Setup(BLACK_BOX, kind.rows, kind.cols, kind.balls), str(kind.balls)
            pick = partial(self.context.prefs.set, BLACK_BOX_SETUP, setup)
            controls.append(Choice(Rect(18 + 29 * place, 201, 29, 29), label, pick, setup == self.setup, key=label))
        controls.append(Button(SETTINGS, _("Custom..."), self._customise, key="c"))
        if self._is_daily_waiting:
            controls.append(Link(_DAILY, _("Today's puzzle is waiting."), self.context.places.show_dates))
        return controls

    @property
    def _is_daily_waiting(self) -> bool:
        player = self.context.player
        return player.has_records and self.newton.clock.now().date() not in player.records.days

    def pulse(self) -> Hashable:
        return super().pulse(), self._is_daily_waiting, self._box.is_waiting

    def _customise(self) -> None:
        self.newton.navigator.cover(BoardSettings(self.context, self.game, _("Custom Board"), {}))

    def commands(self) -> list[Command]:
        if self.context.prefs[OFFER_TUTORIAL] or self.context.prefs[LEARNED]:
            return [Command(_("Teach Me"), self._teach, "t"), *super().commands()]
        return super().commands()

    def new_game(self) -> None:
        self._box.read()
        self.context.prefs.set(OFFER_TUTORIAL, False)
        super().new_game()

    def draw_choices(self, canvas: Canvas) -> None:
        setup = self.setup
        draw_note(canvas, _("Balls to hide"), 187, Font.BOLD)
        self._box.draw(canvas)
        if not (self._box.letters or self._box.is_waiting or self.press):
            canvas.sprite("parts/pencil", _WRITING_BOX.move(1, 2).center)
        notes = [_("The classic game.")]
        if setup != BLACK_BOX_SETUP.default:
            notes = [self.game.style.words.balls_on(setup.balls, rows=setup.rows, cols=setup.cols) + "."]
        if setup.is_ranged:
            board = _("{fewest} to {most} balls on {rows}\xd7{cols}.")
            notes = [board.format(**ends_of(setup.counts), rows=setup.rows, cols=setup.cols)]
        if leaders := self.game.leaders(self.context.player, setup):
            notes.append(_("Your best: {points}").format(points=leaders[0].ending.points))
        draw_note(canvas, " ".join(notes), 258)
