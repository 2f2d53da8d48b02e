"""A game of rays in progress."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.newton.drawing import PANEL, Canvas, Point
from game.newton.ui import Command, Control, Phrase, Scene, _, button_row
from game.player.match import Match
from game.rules.grades import Grade
from game.rules.grid import Cell
from game.rules.moves import Erase, GiveUp, Guess, Move, Pencil
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.rules.round import Round
from game.rules.score import judge, telling_port
from game.rules.short_code import grouped
from game.saves.games import Source
from game.saves.prefs import SHOW_CLOCK
from game.saves.ray_prefs import SECOND_CHANCE, TICK_MARKERS

from ..context import Context
from ..match.assist import AssistCard
from ..match.scene import MatchScene
from ..parts.sharing import Shareable
from ..words.dates import day_and_month
from ..words.puzzles import tell_challenge
from ..words.refusals import RAY_REFUSALS
from .game import RayGame
from .par import Par
from .pencil import clear_all, pencil_button, pencil_row
from .result import DETAILS_Y, DetailsSlip, draw_result
from .result_line import result_line
from .round_board import LEGEND, TIME_IN_TITLE, RoundBoard

if TYPE_CHECKING:
    from .course.guide import Guide
    from .teaching.assist import RayAssist

_TIDIED: dict[Pencil | type[Erase], Phrase] = {
    Pencil.TAKE_UP: Phrase("Try an idea in pencil.\nThen keep it, or discard it."),
    Pencil.KEEP: Phrase("Kept."),
    Pencil.DISCARD: Phrase("Your marks are as they were."),
    Erase: Phrase("Cleared. Undo brings it all back."),
}


class PlayScene(MatchScene[Round]):
    refusals, giving_up = RAY_REFUSALS, GiveUp()

    def __init__(
        self,
        context: Context,
        game: RayGame,
        match: Match[Round],
        par_of: Callable[[Match[Round]], Par],
        offer_puzzles: Callable[[Setup, Grade], None],
        guide: Callable[[], Guide],
    ) -> None:
        super().__init__(context, match, AssistCard(context.newton, self._make_assist))
        self._game, self.style, self._par_of = game, game.style, par_of
        self._offer_puzzles, self._guide = offer_puzzles, guide
        self.board = RoundBoard(self.newton, self.style, self)
        self.area = self.board.area
        self._is_resumed = bool(self.round.moves)
        self.give_up_question = self.style.words.give_up
        self.can_set_a_record = match.saved.source not in (Source.FRIEND, Source.PRACTICE)
        if match.saved.step:
            guide().follow(match)
        if self.round.is_over:
            par_of(match)  # in case the last run ended before it was known

    def _greeting(self) -> str:
        saved, player, find = self.match.saved, self.context.player, self.board.words.find()
        day = f"{day_and_month(saved.day)}. " if saved.day else ""
        if saved.source is Source.UNPROVEN:
            return " ".join([find, _("This deal could not be proved fair: another layout may fit too.")])
        if saved.source is Source.TWIN:
            return " ".join([find, _("This deal has a twin: no ray tells the two apart, and either wins.")])
        if saved.step and (tip := self._guide().tip_for(self.match)):
            return " ".join([find, tip])
        if self._is_resumed:
            return day + _("Here is your game, as you left it.")
        if player.records.has_seen(self.round.puzzle.code):
            return " ".join([find, _("You have played this puzzle before, so it sets no record.")])
        if player.has_one_waiting(saved.codec):
            return "\n".join([day + find, _("Your other game comes back afterwards.")])
        return "\n".join([day + find, self.board.words.how_to_begin()])

    def say(self, line: str) -> None:
        if self.is_panel_free and not self.round.is_over:
            self.board.line = line
        else:
            super().say(line)

    def is_a_question(self, cell: Cell) -> bool:
        return bool(self.assist_card.assist and self.assist_card.assist.ask_about(cell))

    def on_tap(self, point: Point) -> None:
        if TIME_IN_TITLE.collidepoint(point) and self.context.prefs[SHOW_CLOCK] and not self.round.is_over:
            self.pause()

    def undo(self) -> bool:
        is_undone = super().undo()
        if is_undone:
            self.board.line = _("Undone.")
        return is_undone

    def redo(self) -> bool:
        is_redone = super().redo()
        if is_redone:
            self.board.line = _("Redone.")
        return is_redone

    def _tap_pencil(self) -> None:
        before = self.round.before_pencil
        if before and before != self.round.marks:
            self.board.line = _("Keep what you pencilled, or discard it.")
        else:
            self._tidy(Pencil.DISCARD if before else Pencil.TAKE_UP)
        self.assist_card.close()

    def _tidy(self, move: Move) -> None:
        if self.play(move):
            self.board.line = _TIDIED[move if isinstance(move, Pencil) else Erase]()

    @property
    def has_been_played(self) -> bool:
        return not all(isinstance(move, Pencil) for move in self.round.moves)

    def ways_to_start_afresh(self) -> list[Command]:
        return clear_all(self.round.marks, self._tidy)

    @property
    def has_room_for_redo(self) -> bool:
        return super().has_room_for_redo and not self.round.before_pencil

    def controls(self) -> list[Control]:
        pencil = pencil_button(self.board.area.geometry, bool(self.round.before_pencil), self._tap_pencil)
        return [*super().controls(), *([] if self.round.is_over else [pencil])]

    def chief_commands(self) -> list[Command]:
        return [Command(self.style.words.guess(), self._guess, "g")]

    def _guess(self) -> None:
        placed = len(self.round.balls)
        has_a_misfit = bool(placed) and self.round.kind.keeps_markers and self.board.pick_out_a_misfit()
        if has_a_misfit:
            self.assist_card.close()
        if question := self.board.words.doubt(placed, has_a_misfit):
            self.ask(question, Command(self.style.words.guess(), self._judge, "g"))
        else:
            self._judge()

    def _judge(self) -> None:
        if not self.context.prefs[SECOND_CHANCE] or judge(self.round).won:
            self.play(Guess())
            return
        self.match.note_assisted()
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
        self.board.on_change()
        if self.round.is_over:
            self._par_of(self.match)
            if self.match.saved.step:
                self._guide().follow(self.match)

    @property
    def _next_step(self) -> tuple[Command, str] | None:
        return self._guide().offer_after(self.match) if self.match.saved.step and self.round.is_over else None

    @property
    def key_to_move_on(self) -> str:
        return "" if self._next_step else super().key_to_move_on

    def _make_assist(self) -> RayAssist:
        from .teaching.assist import RayAssist

        # Only Black Box's course has a lesson for each kind of hint.
        show_lesson = self._show_lesson if self.style.rules == BLACK_BOX else None
        return RayAssist(self.newton, lambda: self.round.view(), self.board.act, show_lesson)

    def _show_lesson(self, name: str) -> None:
        self._guide().show_lesson(name)

    def make_review(self) -> Scene:
        from .review import ReviewScene

        return ReviewScene(self.newton, self.style, self.round, self._par_of(self.match), self.shareable)

    def panel_controls(self) -> list[Control]:
        if self.round.is_over and self.is_panel_free:
            command = Command(_("Details"), self._show_details, "s")
            if next_step := self._next_step:
                command, _line = next_step
            elif grade := self.round.puzzle.grade:
                command = Command(_("Another"), partial(self._offer_puzzles, self.round.setup, grade), "s")
            return button_row(self.newton.canvas, [command], DETAILS_Y, right=PANEL.right - 4)
        if self.round.before_pencil and self.is_panel_free:
            return pencil_row(self.newton.canvas, self.round.marks, self._tidy)
        return super().panel_controls()

    def _show_details(self) -> None:
        figures = self._game.figures(self.match, judge(self.round))
        self.newton.navigator.cover(DetailsSlip(self.newton, figures, lambda: self.shareable().result))

    def shareable(self) -> Shareable:
        is_repeat = self._game.records(self.context.player).newest_is_repeat
        result = result_line(self._game, self.match.saved, is_repeat) if self.round.is_over else ""
        return Shareable(grouped(self.round.puzzle.code), result)

    def pulse(self) -> Hashable:
        return super().pulse(), self.board.pulse(self.newton.navigator.top is self)

    def draw_board(self, canvas: Canvas) -> None:
        assist = self.assist_card.assist
        self.board.draw_title(canvas, self.style.words.title(), self.shown_seconds)
        self.board.draw(self.press, assist and assist.shown.overlay, self.context.prefs[TICK_MARKERS])

    def draw_panel(self, canvas: Canvas) -> None:
        if self.board.reveal:
            today, player = self.newton.clock.now().date(), self.context.player
            _command, line = self._next_step or (None, "")
            draw_result(canvas, self._game, player, self.match, self.board.reveal.judgement, today, line)
            return
        challenge, has_room = self.match.saved.challenge, not self.panel_controls()
        self.board.draw_advice(canvas, self.press, self._greeting(), shows_legend=has_room and not challenge)
        if challenge and has_room:
            line = _("To beat: {result}, with help") if challenge.assisted else _("To beat: {result}")
            canvas.text(line.format(result=tell_challenge(challenge, self.style.words.shots)), LEGEND, align="centre")
