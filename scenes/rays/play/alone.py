"""A game of rays that one player plays for the records."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.newton.drawing import PANEL, Canvas
from game.newton.ui import Command, Control, Scene, _, button_row
from game.player.sitting import Sitting
from game.rules.grades import Grade
from game.rules.moves import Guess
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.rules.round import Round
from game.rules.score import judge, telling_port
from game.saves.games import Result, Source
from game.saves.ray_prefs import SECOND_CHANCE
from scenes.kit.app import Context
from scenes.kit.share.envelope import Shareable, envelope, routes_for
from scenes.kit.text.dates import day_and_month

from ..game import Par, RayGame
from ..outcomes import as_shared, tell_challenge, who_won
from ..print.routes import share_puzzle
from .pencil import free_corner
from .result import DETAILS_Y, DetailsSlip, draw_result, result_line
from .round_board import LEGEND
from .scene import RoundScene

if TYPE_CHECKING:
    from ..course.guide import Guide


class PlayScene(RoundScene):
    def __init__(
        self,
        context: Context,
        game: RayGame,
        sitting: Sitting[Round],
        par_of: Callable[[Sitting[Round]], Par],
        offer_puzzles: Callable[[Setup, Grade], None],
        guide: Callable[[], Guide],
    ) -> None:
        super().__init__(context, game, sitting)
        self._par_of, self._offer_puzzles, self._guide = par_of, offer_puzzles, guide
        self._is_resumed = bool(self.round.moves)
        self.can_set_a_record = sitting.saved.source not in (Source.FRIEND, Source.PRACTICE)
        self._first_go: Result | None = None
        if sitting.saved.challenge and not self.round.is_over:
            self.newton.jobs.start(self, context.player.first_go(self.round.puzzle.code), self._on_first_go)
        if sitting.saved.step:
            guide().follow(sitting)
        if self.round.is_over:
            par_of(sitting)  # in case the last run ended before it was known

    def _on_first_go(self, first_go: Result | None) -> None:
        self._first_go = first_go

    def _greeting(self) -> str:
        saved, player, find = self.sitting.saved, self.context.player, self.board.words.find()
        day = f"{day_and_month(saved.day)}. " if saved.day else ""
        if saved.source is Source.UNPROVEN:
            return " ".join([find, _("This deal could not be proved fair: another layout may fit too.")])
        if saved.source is Source.TWIN:
            return " ".join([find, _("This deal has a twin: no ray tells the two apart, and either wins.")])
        if saved.step and (tip := self._guide().tip_for(self.sitting)):
            return " ".join([find, tip])
        if self._first_go and saved.challenge:
            return "\n".join([_("You have played that one."), who_won(self._first_go, saved.challenge)])
        if self._is_resumed:
            return day + _("Here is your game, as you left it.")
        if saved.codec.secret_of(self.round) in player.records.secrets:
            return " ".join([find, _("You have played this puzzle before, so it sets no record.")])
        if saved.assisted:
            return " ".join([find, _("You have had help with this puzzle, so it sets no record.")])
        if player.has_one_waiting(saved.codec):
            return "\n".join([day + find, _("Your other game comes back afterwards.")])
        return "\n".join([day + find, self.board.words.how_to_begin()])

    def offer_to_put_back(self, give_up: Command) -> None:
        if self.sitting.saved.source is Source.FRIEND:
            question = "\n".join([self.give_up_question(), _("Or put it back in the Sandbox.")])
            self.ask(question, Command(_("Put Back"), self._return_to_sandbox, "b"), give_up)
        else:
            super().offer_to_put_back(give_up)

    def _return_to_sandbox(self) -> None:
        self.context.places.hand_over(self.round.puzzle)
        self.context.player.put_away(self.sitting)

    def _judge(self) -> None:
        if not self.context.prefs[SECOND_CHANCE] or judge(self.round).won:
            self.play(Guess())
            return
        self.sitting.note_assisted()
        self.assist_card.close()
        line = self.style.words.refuted()
        if not self.board.pick_out_a_misfit():
            if port := telling_port(self.round):
                self.board.on_port(port)
                self.board.pick_out_a_misfit()
                line = _("Not yet. Here is a ray that shows it, and you can play on.")
            else:
                line = self.board.words.miscounted()
        self.board.line = line

    def on_change(self) -> None:
        super().on_change()
        if self.round.is_over:
            self._par_of(self.sitting)
            if self.sitting.saved.step:
                self._guide().follow(self.sitting)

    @property
    def _next_step(self) -> tuple[Command, str] | None:
        return self._guide().offer_after(self.sitting) if self.sitting.saved.step and self.round.is_over else None

    @property
    def key_to_move_on(self) -> str:
        return "" if self._next_step else super().key_to_move_on

    def _lesson_shower(self) -> Callable[[str], object] | None:
        """Only Black Box's course has a lesson for each kind of hint."""
        return self._show_lesson if self.style.rules == BLACK_BOX else None

    def _show_lesson(self, name: str) -> None:
        self._guide().show_lesson(name)

    def make_review(self) -> Scene:
        from ..review.scene import ReviewScene

        return ReviewScene(self.newton, self.style, self.round, self._par_of(self.sitting), self.shareable)

    def panel_controls(self) -> list[Control]:
        if self.round.is_over and self.is_panel_free:
            command = Command(_("Details"), self._show_details, "s")
            if next_step := self._next_step:
                command, _line = next_step
            elif grade := self.round.puzzle.grade:
                command = Command(_("Another"), partial(self._offer_puzzles, self.round.setup, grade), "s")
            return button_row(self.newton.canvas, [command], DETAILS_Y, right=PANEL.right - 4)
        return super().panel_controls()

    def _show_details(self) -> None:
        figures = self._game.figures(self.sitting, judge(self.round))
        self.newton.navigator.cover(DetailsSlip(self.newton, figures, self._routes))

    def shareable(self) -> Shareable:
        if self.round.is_over:
            line = partial(result_line, self._game, self.sitting.saved, self.context.player)
            return share_puzzle(self.context, self.round.puzzle, line)
        return share_puzzle(self.context, self.round.puzzle, can_be_spoiled=not self.sitting.saved.assisted)

    def _routes(self) -> list[Command]:
        return routes_for(self.context, self.shareable(), keys_copy_result=True)

    def controls(self) -> list[Control]:
        return [*super().controls(), envelope(self.newton, free_corner(self.board.area.geometry, "left"), self._routes)]

    def draw_panel(self, canvas: Canvas) -> None:
        if self.board.reveal:
            today, player = self.newton.clock.now().date(), self.context.player
            _command, line = self._next_step or (None, "")
            draw_result(canvas, self._game, player, self.sitting, self.board.reveal.judgement, today, line)
            return
        challenge, has_room = self.sitting.saved.challenge, not self.panel_controls()
        self.board.draw_advice(canvas, self.press, self._greeting(), shows_legend=has_room and not challenge)
        if challenge and has_room and self._first_go:
            both = as_shared(self._first_go), challenge
            mine, theirs = (tell_challenge(each, self.style.words.shots) for each in both)
            lines = [_("Yours: {result}").format(result=mine), _("Theirs: {result}").format(result=theirs)]
            canvas.paragraph("\n".join(lines), LEGEND.inflate(0, -4), align="centre")
        elif challenge and has_room:
            line = _("To beat: {result}, with help") if challenge.assisted else _("To beat: {result}")
            canvas.text(line.format(result=tell_challenge(challenge, self.style.words.shots)), LEGEND, align="centre")
