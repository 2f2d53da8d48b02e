"""A board whose balls are hidden, with its title and its line of advice. Play and the guided game each have one."""

from collections.abc import Callable, Hashable
from typing import Protocol

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, TITLE, Canvas, effects
from game.newton.pen.press import Press
from game.newton.ui import Newton, Sound, _, draw_title
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.moves import Fire, Mark, Move, Pencil, SetNotes, ToggleBall
from game.rules.rays import explained_ports, marked_ports, outcome_at, unexplained
from game.rules.round import Round
from scenes.kit import panel
from scenes.kit.text.figures import clock_time

from ..board import marking
from ..board.board import RayBoard
from ..board.overlay import Overlay
from ..board.picture import Picture, draw_picture
from ..board.reveal import Reveal
from ..board.styles import Style
from ..kinds import words_for

_FLASH_SECONDS = 0.35
LEGEND = Rect(0, PANEL.y + 29, PANEL.width, 30)
TIME_IN_TITLE = Rect(TITLE.right - 36, 0, 40, TITLE.bottom)


class RoundOwner(Protocol):
    @property
    def round(self) -> Round: ...
    def say(self, line: str) -> None: ...

    def is_a_question(self, cell: Cell) -> bool:
        """Whether a tap here asks Assist about its picture, which has then answered."""

    def play(self, move: Move) -> bool:
        """Make a move. False if it was refused."""


class RoundBoard:
    def __init__(
        self,
        newton: Newton,
        style: Style,
        owner: RoundOwner,
        on_previewed: Callable[[Port], object] = lambda port: None,
    ) -> None:
        self._newton, self._style, self._owner, self._on_previewed = newton, style, owner, on_previewed
        self.area = RayBoard(newton, style, BOARD, self)
        self.words = words_for(owner.round.kind, style.words)
        self.line = ""  # of advice
        self.reveal = Reveal(owner.round, newton) if owner.round.is_over else None
        self._misfit: Port | None = None  # a marker that is picked out until the next move
        self._flash_ends, self._flashed = 0.0, list[Port]()
        self._has_just_fired = any(isinstance(move, Fire) for move in owner.round.moves[-1:])
        self._next_to_go: tuple[Cell, ...] = ()  # what Undo would lift, outlined until the next move

    @property
    def marks(self) -> Marks:
        return self._owner.round.marks

    def pick_out_a_misfit(self) -> bool:
        """Highlight a marker that the placed balls contradict. False if there is none."""
        round_ = self._owner.round
        self._misfit = next(iter(unexplained(self._style.rules, round_.placed, round_.clues)), None)
        return self._misfit is not None

    def says_that_a_shot_stays(self) -> bool:
        """Undo straight after a shot is meant for the shot, so the first one only says what a second would do."""
        round_, words = self._owner.round, self._style.words
        if not (self._has_just_fired and any(isinstance(move, Mark | Pencil) for move in round_.moves)):
            return False
        before = round_.undo().balls
        lifted = round_.balls - before if before < round_.balls else frozenset()
        self._has_just_fired, self._next_to_go = False, tuple(lifted)
        self.line = words.shot_stays() if len(lifted) == 1 else words.shot_stays_mark()
        return True

    def on_change(self) -> None:
        self._misfit, self._flashed, self._has_just_fired, self._next_to_go = None, [], False, ()
        if self._owner.round.is_over:
            self.reveal = Reveal(self._owner.round, self._newton)
            if self.reveal.judgement.won:
                self._newton.play(Sound.WIN)
                geometry = self.area.geometry
                for ball in self.reveal.judgement.found:
                    self._newton.animate(effects.burst(geometry.centre(ball), geometry.pitch // 2))

    def act(self, move: Move) -> None:
        """A move made for the player, as the pen would make it."""
        if isinstance(move, Fire):
            self.on_port(move.port)
        elif isinstance(move, Mark):
            self.on_mark(move)

    def on_port(self, port: Port) -> None:
        round_, style = self._owner.round, self._style
        if self.reveal:
            self.reveal.pin(port)
        elif port in (marked_ports(round_.clues) if round_.kind.keeps_markers else round_.fired[-1:]):
            outcome = outcome_at(round_.clues, port)
            self._flash_ends = self._newton.clock.seconds() + _FLASH_SECONDS
            self._flashed = [port, outcome.exit or port]
            self.line = style.words.one_ray() if outcome.exit else style.tell(outcome)
        elif self._owner.play(Fire(port)):
            outcome = outcome_at(self._owner.round.clues, port)
            self._has_just_fired = True
            self._newton.play(style.sound(outcome))
            self.line = style.tell(outcome)

    def on_previewed(self, port: Port) -> None:
        self.line = self.words.after_a_hold()
        self._on_previewed(port)

    def on_mark(self, mark: Mark) -> bool:
        before, words = self.marks.layout.balls, self._style.words
        if isinstance(mark, SetNotes) and before.issuperset(mark.cells) and not self.reveal:
            self._owner.say(words.how_to_lift())
            return False
        asks = isinstance(mark, ToggleBall) and mark.cell not in before and self._owner.is_a_question(mark.cell)
        if asks or not self._owner.play(mark):
            return False
        placed = len(self.marks.layout.balls)
        if placed != len(before):
            self.line = self.words.after_placing(placed)
        return True

    @property
    def _flashing(self) -> list[Port]:
        """The markers that were last tapped. On a still screen they stay lit until the next move."""
        return self._flashed if self._newton.is_still or self._newton.clock.seconds() < self._flash_ends else []

    def pulse(self, is_on_top: bool) -> Hashable:
        return bool(self._flashing), self.reveal and is_on_top and self.reveal.parade()

    def draw_title(self, canvas: Canvas, title: str, seconds: float | None) -> None:
        round_ = self._owner.round
        count = self.words.tally(len(round_.balls))
        if self.reveal:
            judgement, hidden = self.reveal.judgement, round_.puzzle.setup.ball_count
            found = judgement.credited + judgement.spare
            is_all_but_lost = found == hidden and not judgement.won  # by giving up, or by placing too many
            count = _("lost") if is_all_but_lost else _("{found} of {hidden} found").format(found=found, hidden=hidden)
        facts = [count, self.words.effort(round_.shots)]
        if seconds is not None:
            facts.append(clock_time(seconds))
        draw_title(canvas, title, *facts)

    def draw(self, press: Press | None, overlay: Overlay | None, ticks_markers: bool) -> None:
        round_ = self._owner.round
        clues, latest = round_.clues, next(reversed(round_.fired), None)
        if latest and not (round_.kind.keeps_markers or self.reveal or overlay):
            clues = {port: outcome_at(clues, port) for port in (latest, self._misfit or latest)}
        markers = self._style.markers(clues, latest)
        if self.reveal:
            picture = self.reveal.picture(markers, marking.pressed_port(self.area.geometry, press))
        else:
            picture = Picture(
                round_.placed, markers, round_.marks.notes, flashing=self._flashing, pencilled=round_.pencilled
            )
            if self._misfit:
                overlay = overlay or Overlay((self._misfit, outcome_at(clues, self._misfit).exit or self._misfit))
            if self._next_to_go:
                overlay = overlay or Overlay(self._next_to_go)
            if overlay:
                picture = picture.with_overlay(overlay)
            if ticks_markers and picture.layout == round_.placed:
                picture = picture._replace(ticked=explained_ports(self._style.rules, round_.placed, clues))
        draw_picture(self.area.view, picture, press)

    def draw_advice(self, canvas: Canvas, press: Press | None, greeting: str = "", shows_legend: bool = True) -> None:
        is_previewing = marking.previewed_port(self.area.geometry, press)
        panel.draw_line(canvas, self._style.words.preview() if is_previewing else self.line or greeting)
        if shows_legend:
            self.area.view.legend(LEGEND if len(self._style.legend) > 1 else LEGEND.inflate(0, -8))
