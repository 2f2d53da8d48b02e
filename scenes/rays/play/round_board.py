"""What is shown of a round whose balls are hidden: its board, and its line of advice."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import PANEL
from game.newton.pen.press import Press
from game.newton.ui import Drawing, Fact, Newton, Node, Paragraph, Phrase, Row, TitleLine, _, joined
from game.player.sitting import HistoryMove
from game.rules.grid import Cell, Port
from game.rules.moves import Erase, Fire, Pencil
from game.rules.rays import Clues, explained_ports, marked_ports, outcome_at, unexplained
from game.rules.round import Round
from scenes.kit import panel
from scenes.kit.text.figures import clock_time

from ..board import marking
from ..board.board import BoardMove, Preview, RayPen, ray_board
from ..board.geometry import Geometry
from ..board.overlay import Overlay
from ..board.painter import paint_legend
from ..board.picture import Picture
from ..board.pins import after_a_tap
from ..board.reveal import Reveal
from ..board.styles import Style
from ..words.kinds import words_for

_FLASH_SECONDS = 0.35
LEGEND = Rect(0, PANEL.y + 29, PANEL.width, 30)
_TOLD: dict[object, Phrase] = {
    Pencil.TAKE_UP: Phrase("Try an idea in pencil.\nThen keep it, or discard it."),
    Pencil.KEEP: Phrase("Kept."),
    Pencil.DISCARD: Phrase("Your marks are as they were."),
    HistoryMove.UNDO: Phrase("Undone."),
    HistoryMove.REDO: Phrase("Redone."),
}


class RoundBoard:
    def __init__(
        self, newton: Newton, style: Style, round_: Round, has_ticks: Callable[[], bool], pins: tuple[str, ...]
    ) -> None:
        self._newton, self._style, self._round, self._has_ticks = newton, style, round_, has_ticks
        self.geometry = Geometry(round_.setup.rows, round_.setup.cols)
        self.words = words_for(round_.kind, style.words)
        self.line = ""  # of advice
        self.reveal = Reveal(round_, newton) if round_.is_over else None
        self._misfit: Port | None = None  # a marker that is picked out until the next move
        self._tested: Port | None = None
        self._gone: list[Fact] = []  # what the last move took away
        self.pinned = {port: outcome_at(round_.clues, port) for port in marked_ports(round_.clues) if str(port) in pins}
        self._flash_ends, self._flashed = 0.0, list[Port]()
        self._has_just_fired = any(isinstance(move, Fire) for move in round_.moves[-1:])
        self._next_to_go: tuple[Cell, ...] = ()  # what Undo would lift, outlined until the next move

    def pick_out_a_misfit(self) -> bool:
        """Highlight a marker that the placed balls contradict. False if there is none."""
        self._misfit = next(iter(unexplained(self._style.rules, self._round.placed, self._round.clues)), None)
        return self._misfit is not None

    @property
    def _in_view(self) -> Clues:
        round_ = self._round
        return (
            round_.clues
            if round_.kind.keeps_markers
            else {port: outcome_at(round_.clues, port) for port in round_.fired[-1:]}
        )

    def _ticks_in(self, round_: Round) -> set[Port]:
        is_told = self._has_ticks() and round_.kind.keeps_markers
        return {*explained_ports(self._style.rules, round_.placed, round_.clues if is_told else {})}

    @property
    def _misfits(self) -> list[Port] | None:
        """The markers with no tick, once every ball is placed. None where the board doesn't tell."""
        round_ = self._round
        if self._has_ticks() and round_.kind.keeps_markers and round_.clues and len(round_.balls) == round_.kind.balls:
            ticked = self._ticks_in(round_)
            return [port for port in marked_ports(round_.clues) if port not in ticked]
        return None

    @property
    def doubts_undo(self) -> bool:
        """Whether an Undo would be meant for a shot, so that the first one only says what a second would do."""
        return self._has_just_fired and not all(isinstance(each, Fire) for each in self._round.moves)

    def answers(self, move: object) -> bool:
        """Answer what only asks to be shown something. False for a move that is to be made."""
        round_, style = self._round, self._style
        match move:
            case Preview(port):
                self.line, self._tested = self.words.after_a_hold(), port
            case Fire(port) if self.reveal:
                self.reveal.pin(port)
            case Fire(port) if port in marked_ports(self._in_view):
                outcome = outcome_at(round_.clues, port)
                self._flash_ends = self._newton.clock.seconds() + _FLASH_SECONDS
                self._flashed = [port, outcome.exit or port]
                self.pinned = after_a_tap(self.pinned, port, style.rules, round_.placed, round_.clues)
                self.line = style.words.pinned() if port in self.pinned else _("Unpinned.")
            case HistoryMove.UNDO if self.doubts_undo:
                before = round_.undo().balls
                lifted = round_.balls - before if before < round_.balls else frozenset()
                self._has_just_fired, self._next_to_go = False, tuple(lifted)
                self.line = style.words.shot_stays() if len(lifted) == 1 else style.words.shot_stays_mark()
            case _:
                return False
        return True

    def follow(self, move: object, round_: Round) -> None:
        """Show and tell what a move has done."""
        before, self._round, self._tested = self._round, round_, None
        self._misfit, self._flashed, self._has_just_fired, self._next_to_go = None, [], isinstance(move, Fire), ()
        self._gone = [Fact(_("cleared"), cell) for cell in before.marks.cells if cell not in round_.marks.cells]
        if not self._misfits:  # which are highlighted
            lost = self._ticks_in(before) - self._ticks_in(round_)
            self._gone += (Fact(_("no longer fits"), port) for port in round_.clues if port in lost)
        if round_.is_over:
            self.reveal, self.pinned = Reveal(round_, self._newton), {}  # a match has another round to come
            self.reveal.celebrate(self.geometry)
        elif isinstance(move, Fire):
            self._newton.play(self._style.sound(outcome := outcome_at(round_.clues, move.port)))
            self.line = self._style.tell(outcome)
        elif move in _TOLD:
            self.line = _TOLD[move]()
        elif isinstance(move, Erase) and not round_.marks.cells:
            self.line, self._gone = _("Cleared. Undo brings it all back."), []
        elif len(round_.balls) != len(before.balls):
            self.line = self.words.after_placing(len(round_.balls))
        if (misfits := self._misfits) is not None and move is not Pencil.TAKE_UP:
            # With no line, the panel says in full whether they fit.
            in_short = _("Not all rays fit.") if misfits else _("All rays fit.")
            self.line = joined(self.line, in_short) if isinstance(move, Fire) else ""

    @property
    def _flashing(self) -> list[Port]:
        """The markers that were last tapped. On a still screen they stay lit until the next move."""
        return self._flashed if self._newton.is_still or self._newton.clock.seconds() < self._flash_ends else []

    def pulse(self, is_on_top: bool) -> Hashable:
        return bool(self._flashing), self.reveal and is_on_top and self.reveal.parade()

    def title(self, title: str, effort: str, seconds: float | None) -> Node:
        round_ = self._round
        count = self.words.tally(len(round_.balls))
        if self.reveal:
            judgement, hidden = self.reveal.judgement, round_.puzzle.setup.ball_count
            found = judgement.finds
            is_all_but_lost = found == hidden and not judgement.won  # by giving up, or by placing too many
            count = _("lost") if is_all_but_lost else _("{found} of {hidden} found", found=found, hidden=hidden)
        return TitleLine(
            title,
            [count, effort or self.words.effort(round_.shots), *([] if seconds is None else [clock_time(seconds)])],
        )

    def _picture(self, press: Press | None, overlay: Overlay | None) -> Picture:
        round_ = self._round
        clues, latest = round_.clues, next(reversed(round_.fired), None)
        if latest and not (round_.kind.keeps_markers or self.reveal or overlay):
            clues = {port: outcome_at(clues, port) for port in (latest, self._misfit or latest)}
        markers = self._style.markers(clues, latest)
        if self.reveal:
            picture = self.reveal.picture(markers, marking.pressed_port(self.geometry, press))
            return picture._replace(tested_ray=self._tested, may_fire=round_.kind.may_fire)
        picture = Picture(
            round_.placed,
            markers,
            round_.marks.notes,
            pinned={port: says for port, says in self.pinned.items() if port in markers},
            flashing=self._flashing,
            pencilled=round_.pencilled,
            only_told=self._gone,
            highlight=_("doesn't fit") if self._misfit and not overlay else "",
            may_fire=round_.kind.may_fire,
        )
        if self._misfit:
            overlay = overlay or Overlay((self._misfit, outcome_at(clues, self._misfit).exit or self._misfit))
        picture = picture.with_overlay(overlay or Overlay(self._next_to_go or tuple(self._misfits or ())))
        if picture.layout != round_.placed:
            return picture
        if self._has_ticks() and not picture.overlay.tried:  # they would speak of other balls than are shown
            picture = picture._replace(ticked=explained_ports(self._style.rules, round_.placed, clues))
        return picture._replace(tested_ray=self._tested)

    def view(self, press: Press | None, overlay: Overlay | None, on_move: Callable[[BoardMove], bool]) -> Node:
        pen = RayPen(self._newton, self.geometry, self._round.marks)
        return ray_board(self._style, self.geometry, self._picture(press, overlay), pen, on_move, press)

    def advice(self, press: Press | None, greeting: Callable[[], str], offer: Node | None) -> Node:
        words, misfits = self._style.words, self._misfits
        verdict = "" if misfits is None else words.misfits(len(misfits)) if misfits else words.all_fit()
        line = words.preview() if marking.previewed_port(self.geometry, press) else self.line or verdict
        if offer and not line:
            return Row([Paragraph(greeting(), is_in_the_middle=True), offer], at=panel.LINE)
        return panel.advice(line or greeting())

    def legend(self, at: Rect | None = None) -> Node:
        rows = self._style.legend
        box = at or (LEGEND if rows[1:] else LEGEND.inflate(0, -8))
        label = ", ".join(words() for row in rows for _markers, words in row)
        return Drawing(partial(paint_legend, rows), key=label, label=_("Legend: {signs}", signs=label), at=box)
