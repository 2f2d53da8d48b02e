"""A guided first game: an ordinary one, with a guide. The player makes every move, and finds the last ball alone."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import Button, Group, Icon, Node, Nodes, Sprite, Text, _
from game.player.sitting import HistoryMove, sitting_aside
from game.rules.moves import Guess, Mark, Move, ToggleBall
from game.rules.puzzle import puzzle_of
from game.rules.rays import BLACK_BOX, trace
from game.rules.round import Round
from game.saves.ray_games import RAY_CODECS
from game.saves.ray_prefs import FIRST_GAME, TICK_MARKERS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.dialogs import Notice
from scenes.rays.board.board import BoardMove, Preview
from scenes.rays.board.overlay import Overlay
from scenes.rays.course.guide import Guide
from scenes.rays.course.steps import CourseStep
from scenes.rays.game import RayGame
from scenes.rays.hints.assist import RayAssist
from scenes.rays.play.scene import RoundScene

from .first_moves import LAYOUT, PROMPTS, Prompt

_TASK = Rect(panel.CARD.x, panel.CARD.bottom - 12, panel.CARD.width, 12)
_REASON = Rect(panel.CARD.topleft, (panel.CARD.width, 36))
_TAUGHT = tuple(prompt.move for prompt in PROMPTS if prompt.move)


class FirstGame(RoundScene):
    """It is kept among the preferences, so it is nobody's game in hand and sets no record."""

    can_set_a_record, shown_seconds = False, None

    def __init__(self, context: Context, game: RayGame, guide: Guide, step: CourseStep) -> None:
        def keep(round_: Round) -> None:
            context.prefs.set(FIRST_GAME, () if round_.is_over else round_.moves)

        round_, kept = Round(puzzle_of(BLACK_BOX, LAYOUT)), context.prefs[FIRST_GAME]
        with suppress(ValueError):  # moves that this board can't take: begin again
            if _TAUGHT[: len(kept)] == kept[: len(_TAUGHT)]:
                round_ = round_.replay(kept)
        super().__init__(context, game, sitting_aside(RAY_CODECS[BLACK_BOX], round_, context.newton.clock, keep))
        self._guide, self._step, self._has_held = guide, step, False

    def _make_assist(self) -> RayAssist:
        return RayAssist(self.newton, lambda: self.round.view(), self.take, is_plain=True)

    @property
    def prompt(self) -> Prompt | None:
        made = 0
        for prompt in PROMPTS:
            if made == len(self.round.moves) and (prompt.move or not self._has_held):
                return prompt
            made += bool(prompt.move)
        return None

    def take(self, move: BoardMove | Move | HistoryMove) -> bool:
        if isinstance(move, Preview) and self.prompt and not self.prompt.move and move.port == self.prompt.place:
            self._has_held = True
            self.context.prefs.set(TICK_MARKERS, True)  # the next prompt explains them
        return super().take(move)

    def play(self, move: Move | HistoryMove) -> bool:
        if self.prompt and move not in (self.prompt.move, HistoryMove.REDO):
            self.say(self.prompt.task())
            return False
        return super().play(move)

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
        if self.prompt and icon in (Icon.UNDO, Icon.ASSIST):
            self.say(self.prompt.task())
            return True
        has_own_marks = any(isinstance(move, Mark) for move in self.round.moves[len(_TAUGHT) :])
        if self.round.is_over or (icon is Icon.UNDO and not has_own_marks):  # what was taught stays
            return False
        return super().on_icon(icon)

    @property
    def is_panel_free(self) -> bool:
        return super().is_panel_free and len(self.round.moves) > len(_TAUGHT)

    def _skip(self) -> None:
        self._guide.progress.skip(self._step)
        self._guide.show_steps()

    @property
    def _nod(self) -> int:
        return 0 if self.newton.is_still else 2 * (int(self.newton.clock.seconds() * 2) % 2)

    def pulse(self) -> Hashable:
        return super().pulse(), self.prompt and self._nod

    def title(self) -> Node:
        return self.board.title(self._step.name, None)

    def overlay(self) -> Overlay | None:
        if not (prompt := self.prompt):
            return super().overlay()
        if isinstance(prompt.move, ToggleBall):
            return Overlay(rings=frozenset({prompt.move.cell}), rays=tuple(trace(LAYOUT, port) for port in prompt.rays))
        return Overlay((prompt.place,))

    def above_board(self) -> None:
        """What was taught can't be cleared."""

    def beside_board(self) -> Nodes:
        """A stylus. It points from the middle, so that it covers no marker."""
        if not self.prompt or self.press:
            return []
        square, grid = self.board.geometry.rect(self.prompt.place), self.board.geometry.grid
        reach = (17 + self._nod) * (1 if square.centerx < grid.centerx or square.centery < grid.y else -1)
        return [Sprite("parts/stylus" if reach > 0 else "parts/stylus-above", at=square.move(reach, reach))]

    def own_panel(self) -> Node:
        if prompt := self.prompt:
            task = prompt.key_task if self.newton.uses_keys and prompt.key_task else prompt.task
            line = Text(task(), Font.BOLD, state=prompt.without_sight(), at=_TASK)
            return panel.Card("", prompt.reason(), [line], room=_REASON)
        if self.round.is_over:
            go_on = Button(_("Next"), self._tell_of_real_games, "return")
            return panel.Card(_("You found them all!"), _("You found the last by yourself."), [panel.at_the_top(go_on)])
        if self.is_panel_free:
            return Group([self.board.advice(self.press, _("Here is your game, as you left it.")), self.board.legend()])
        text = _("Fire where you like, and place it. A tap on a ball lifts it. Then tap Guess. Assist gives hints.")
        return panel.Card(_("One ball is left, and it is all yours."), text)

    def _tell_of_real_games(self) -> None:
        text = _(
            "A guess is final, so be sure first.\n\n"
            "Your score is your shots against par, as in golf. Par is the number of shots that Assist would need.\n\n"
            "After a game, Review shows what each shot told you, and what you missed."
        )
        go_on = Button(_("Next"), partial(self._guide.go_on_from, self._step), "return")
        Notice(self.newton, text, _("Good to Know"), [go_on]).show()

    def bar(self) -> Node:
        left = [] if self.round.is_over else [Button(_("Skip"), self.closing(self._skip), "s"), self.redo_button]
        return status_bar(
            self,
            left,
            [None if self.prompt or self.round.is_over else self.chief_button()],
            self.context.places.go_home,
        )
