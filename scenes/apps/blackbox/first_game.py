"""A guided first game. The player makes every move, and finds the last ball alone."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from pygame import Rect

from game.newton.drawing import PANEL, Canvas, Font
from game.newton.ui import Command, Control, Icon, Scene, _, button_row
from game.player.undone import Undone
from game.rules.errors import IllegalMove
from game.rules.grid import Cell, Port
from game.rules.moves import Guess, Mark, Move, ToggleBall
from game.rules.puzzle import puzzle_of
from game.rules.rays import BLACK_BOX, trace
from game.rules.round import PlayerView, Round
from game.saves.ray_prefs import FIRST_GAME, TICK_MARKERS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.assist import AssistCard
from scenes.kit.bars import status_bar
from scenes.kit.text.refusals import why_refused
from scenes.rays.board.geometry import Place
from scenes.rays.board.overlay import Overlay
from scenes.rays.board.styles import BLACK_BOX_STYLE
from scenes.rays.board.terms import RAY_REFUSALS
from scenes.rays.course.guide import Guide
from scenes.rays.course.steps import CourseStep
from scenes.rays.hints.assist import RayAssist
from scenes.rays.hints.slides import lines
from scenes.rays.play.round_board import RoundBoard

from .first_moves import LAYOUT, PROMPTS, Prompt

_TASK = Rect(panel.CARD.x, panel.CARD.bottom - 12, panel.CARD.width, 12)
_REASON = Rect(panel.CARD.topleft, (panel.CARD.width, 36))
_TAUGHT = tuple(prompt.move for prompt in PROMPTS if prompt.move)


class FirstGame(Scene):
    """The guided game. It is kept among the preferences, so it is nobody's game in hand and sets no record."""

    def __init__(self, context: Context, guide: Guide, step: CourseStep) -> None:
        super().__init__(context.newton)
        self._prefs, self._guide, self._step = context.prefs, guide, step
        self.round = Round(puzzle_of(BLACK_BOX, LAYOUT))
        with suppress(ValueError):  # moves that this board can't take: begin again
            if _TAUGHT[: len(kept := self._prefs[FIRST_GAME])] == kept[: len(_TAUGHT)]:
                self.round = self.round.replay(kept)
        self.board = RoundBoard(self.newton, BLACK_BOX_STYLE, self, self._on_previewed)
        self.area = self.board.area
        self.assist_card = AssistCard(
            self.newton, partial(RayAssist, self.newton, self._view, self.board.act, is_plain=True)
        )
        self._undone, self._has_held = Undone[Round](), False

    def _view(self) -> PlayerView:
        return self.round.view()

    @property
    def prompt(self) -> Prompt | None:
        made = 0
        for prompt in PROMPTS:
            if made == len(self.round.moves) and (prompt.move or not self._has_held):
                return prompt
            made += bool(prompt.move)
        return None

    def play(self, move: Move) -> bool:
        if self.prompt and move != self.prompt.move:
            self.say(self.prompt.task())
            return False
        return self._attempt(partial(self.round.play, move))

    def _attempt(self, change: Callable[[], Round]) -> bool:
        try:
            self.round = change()
        except IllegalMove as refusal:
            self.say(why_refused(refusal, RAY_REFUSALS))
            return False
        self._prefs.set(FIRST_GAME, () if self.round.is_over else self.round.moves)
        self.board.on_change()
        (self.assist_card.close if self.round.is_over else self.assist_card.refresh)()
        return True

    def _on_previewed(self, port: Port) -> None:
        if self.prompt and not self.prompt.move and port == self.prompt.place:
            self._has_held = True
            self._prefs.set(TICK_MARKERS, True)  # the next prompt explains them

    def _guess(self) -> None:
        self.assist_card.close()
        if len(self.round.balls) < len(LAYOUT.balls):
            self.newton.show_banner(_("Place all three balls first."))
        elif self.round.balls == LAYOUT.balls:
            self._guide.progress.learn(self._step.id)
            self.play(Guess())
        elif self.board.pick_out_a_misfit():
            self.board.line = _("Not yet: the highlighted marker disagrees.\nIn a real game, a guess is final.")
        else:
            self.board.line = _("Not yet. Fire more rays to be sure.\nIn a real game, a guess is final.")

    def on_icon(self, icon: Icon) -> bool:
        if self.round.is_over:
            return False
        if self.prompt and icon in (Icon.UNDO, Icon.ASSIST):
            self.say(self.prompt.task())
        elif icon is Icon.UNDO and any(isinstance(move, Mark) for move in self.round.moves[len(_TAUGHT) :]):
            self._undo()
        elif icon is Icon.REDO and self._undone.can_redo(self.round):
            self._attempt(partial(self._undone.redo, self.round))
            self.board.line = _("Redone.")
        else:
            return self.assist_card.on_icon(icon)
        return True

    def _undo(self) -> None:
        if self.board.says_that_a_shot_stays():
            self.assist_card.close()
        else:
            self._attempt(lambda: self._undone.keep(self.round, self.round.undo()))
            self.board.line = _("Undone.")

    @property
    def _has_card(self) -> bool:
        return len(self.round.moves) <= len(_TAUGHT) or self.round.is_over or bool(self.assist_card.assist)

    def say(self, line: str) -> None:
        if self._has_card:
            super().say(line)
        else:
            self.board.line = line

    def is_a_question(self, cell: Cell) -> bool:
        return bool(self.assist_card.assist and self.assist_card.assist.ask_about(cell))

    def _skip(self) -> None:
        self._guide.progress.skip(self._step)
        self._guide.show_steps()

    def controls(self) -> list[Control]:
        canvas = self.newton.canvas
        if self.round.is_over:
            go_on = Command(_("Next"), self.closing(partial(self._guide.go_on_from, self._step)), "return")
            return [
                *button_row(canvas, [go_on], PANEL.y + 6, right=PANEL.right - 4),
                *status_bar(self, [], [], self.close),
            ]
        guess = [] if self.prompt else [Command(_("Guess"), self._guess, "g")]
        left = [Command(_("Skip"), self.closing(self._skip), "s")]
        if self._undone.can_redo(self.round):
            left.append(Command(_("Redo"), partial(self.on_icon, Icon.REDO)))
        return [*self.assist_card.controls(), *status_bar(self, left, guess, self.close)]

    def on_closed(self) -> None:
        self.assist_card.close()

    @property
    def _nod(self) -> int:
        return 0 if self.newton.is_still else 2 * (int(self.newton.clock.seconds() * 2) % 2)

    def pulse(self) -> Hashable:
        return self.board.pulse(self.newton.navigator.top is self), self.assist_card.pulse(), self.prompt and self._nod

    def draw(self, canvas: Canvas) -> None:
        assist, prompt = self.assist_card.assist, self.prompt
        self.board.draw_title(canvas, self._step.name, None)
        overlay = assist.shown.overlay if assist else _overlay_of(prompt) if prompt else None
        self.board.draw(self.press, overlay, self._prefs[TICK_MARKERS])
        if prompt:
            self._point_at(canvas, prompt.place)
            panel.draw_card(canvas, "", prompt.reason(), _REASON)
            task = prompt.key_task if self.newton.uses_keys and prompt.key_task else prompt.task
            canvas.text(task(), _TASK, Font.BOLD)
        elif assist:
            self.assist_card.draw(canvas)
        elif self.round.is_over:
            onward = self._guide.progress.next_line(self._step)
            text = lines(_("In a real game a guess is final, so be sure first."), onward)
            panel.draw_card(canvas, _("You found them all!"), text, controls=self.controls())
        elif self._has_card:
            text = _(
                "Fire where you like, and place it. A tap on a ball lifts it. Then tap Guess. The bulb gives hints."
            )
            panel.draw_card(canvas, _("One ball is left, and it is all yours."), text)
        else:
            self.board.draw_advice(canvas, self.press, _("Here is your game, as you left it."))

    def _point_at(self, canvas: Canvas, place: Place) -> None:
        geometry = self.board.area.geometry
        if not self.press:
            x, y = geometry.centre(place)
            # It points from the middle, so that it covers no marker.
            reach = (17 + self._nod) * (1 if x < geometry.grid.centerx or y < geometry.grid.y else -1)
            canvas.sprite("parts/stylus" if reach > 0 else "parts/stylus-above", (x + reach, y + reach))


def _overlay_of(prompt: Prompt) -> Overlay:
    if isinstance(prompt.move, ToggleBall):
        return Overlay(rings=frozenset({prompt.move.cell}), rays=tuple(trace(LAYOUT, port) for port in prompt.rays))
    return Overlay((prompt.place,))
