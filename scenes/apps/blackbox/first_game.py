"""A guided first game: an ordinary one, with a guide. The player makes every move, and finds the last ball alone."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import Button, Node, Sprite, Text, _, lines
from game.player.sitting import HistoryMove, Sitting
from game.rules.moves import Guess, Mark, ToggleBall
from game.rules.rays import trace
from game.rules.round import Round
from game.saves.ray_prefs import TICK_MARKERS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.dialogs import Notice
from scenes.rays.board.board import Preview
from scenes.rays.board.geometry import Geometry
from scenes.rays.board.overlay import Overlay
from scenes.rays.course.course import Course
from scenes.rays.play.round_board import RoundBoard
from scenes.rays.play.scene import RayWay

from .first_moves import LAYOUT, PROMPTS, Prompt

_TASK = Rect(panel.CARD.x, panel.CARD.bottom - 12, panel.CARD.width, 12)
_REASON = Rect(panel.CARD.topleft, (panel.CARD.width, 36))
_TAUGHT = tuple(prompt.move for prompt in PROMPTS if prompt.move)


class FirstGame:
    def __init__(self, context: Context, course: Course, sitting: Sitting[Round]) -> None:
        self._context, self._newton, self._course, self._sitting = context, context.newton, course, sitting
        self._step, self._has_held = course.progress.steps[0], False

    def along(self, usual: RayWay) -> RayWay:
        return replace(
            usual,
            result=self._result,
            why_no_assist=lambda: self.prompt.task() if self.prompt else "",
            has_clock=False,
            shows_code=False,
            skip=Button(_("Skip"), self._skip, "s"),
            title=self._step.name,
            guide=self,
            show_lesson=None,
        )

    @property
    def prompt(self) -> Prompt | None:
        made, moves = 0, self._sitting.round.moves
        for prompt in PROMPTS:
            if moves == _TAUGHT[:made] and (prompt.move or not self._has_held):
                return prompt
            made += bool(prompt.move)
        return None

    def answers(self, move: object, board: RoundBoard) -> bool:
        prompt, round_ = self.prompt, self._sitting.round
        if prompt and not prompt.move and isinstance(move, Preview) and move.port == prompt.place:
            self._has_held = True
            self._context.prefs.set(TICK_MARKERS, True)  # the next prompt explains them
            return False
        if prompt and move != prompt.move and not isinstance(move, Preview):
            self._newton.show_banner(prompt.task())
        elif move is HistoryMove.UNDO and not any(isinstance(each, Mark) for each in round_.moves[len(_TAUGHT) :]):
            self._newton.show_banner(_("There is nothing to undo here."))  # what was taught stays
        elif move != Guess() or round_.balls == LAYOUT.balls:
            return False
        elif len(round_.balls) < len(LAYOUT.balls):
            self._newton.show_banner(_("Place all three balls first."))
        elif board.pick_out_a_misfit():
            board.line = _("Not yet: the highlighted marker disagrees.\nIn a real game, a guess is final.")
        else:
            board.line = _("Not yet. Fire more rays to be sure.\nIn a real game, a guess is final.")
        return True

    def _skip(self) -> None:
        self._course.progress.skip(self._step)
        self._context.player.drop(self._sitting)
        self._context.places.go_home()
        if not self._course.go_back():
            self._course.show_steps()

    def pulse(self) -> int:
        """How far the stylus has nodded."""
        return 0 if self._newton.is_still or not self.prompt else 2 * (int(self._newton.clock.seconds() * 2) % 2)

    def overlay(self) -> Overlay | None:
        if (prompt := self.prompt) and isinstance(prompt.move, ToggleBall):
            return Overlay(rings=frozenset({prompt.move.cell}), rays=tuple(trace(LAYOUT, port) for port in prompt.rays))
        return prompt and Overlay((prompt.place,))

    def pointer(self, geometry: Geometry) -> Node | None:
        """A stylus. It points from the middle, so that it covers no marker."""
        if not self.prompt:
            return None
        square, grid = geometry.rect(self.prompt.place), geometry.grid
        reach = (17 + self.pulse()) * (1 if square.centerx < grid.centerx or square.centery < grid.y else -1)
        return Sprite("parts/stylus" if reach > 0 else "parts/stylus-above", at=square.move(reach, reach))

    def panel(self) -> Node | None:
        if prompt := self.prompt:
            task = prompt.key_task if self._newton.uses_keys and prompt.key_task else prompt.task
            line = Text(task(), Font.BOLD, at=_TASK)
            return panel.Card("", prompt.reason(), [line], room=_REASON)
        if self._sitting.round.moves != _TAUGHT or self._sitting.can_redo:
            return None
        text = _("Fire where you like, and place it. A tap on a ball lifts it. Then tap Guess. Assist gives hints.")
        return panel.Card(_("One ball is left, and it is all yours."), text)

    def _result(self) -> Node:
        text = _(
            "A guess is final, so be sure first.\n\n"
            "Your score is your shots against par, as in golf. Par is the number of shots that Assist would need.\n\n"
            "You also get points, for few shots and for speed. Against a friend, the most points win.\n\n"
            "After a game, Review shows what you missed, and where to fire better."
        )
        go_on = Button(_("Next"), partial(self._course.leave, self._step, self._sitting), "return")
        tell = replace(go_on, action=Notice(self._newton, text, _("Good to Know"), [go_on]).show)
        told = lines(_("You found the last by yourself."), self._course.next_line(self._step))
        return panel.Card(_("You found them all!"), told, [panel.at_the_top(tell)])
