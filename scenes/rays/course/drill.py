"""An exercise on the screen: its board and its card."""

from functools import partial

from game.newton.pen.press import Press
from game.newton.ui import Action, Button, Icon, Newton, Node, Nodes, Sound, _
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.moves import Fire, Mark, SetNotes, ToggleBall
from game.rules.rays import Clues, marked_ports
from game.solver.layouts.squares import Squares
from scenes.kit import panel

from ..board.board import BoardMove, Preview, RayPen, ray_board
from ..board.picture import Picture
from ..board.pins import after_a_tap
from ..hints.slides import Proof, Slide
from ..hints.why import WhyScene
from .exercise import Ask, Exercise


class Drill:
    def __init__(self, newton: Newton, exercise: Exercise, on_solved: Action) -> None:
        self._newton, self.exercise, self._on_solved = newton, exercise, on_solved
        self._style, self._question, self._answers = exercise.art.style, exercise.question, Squares()
        self._reply: Slide | None = None  # a hint, or an objection, until it is put away
        self._praise: Slide | None = None
        self._tested: Port | None = None
        self._pinned: Clues = {}

    @property
    def marks(self) -> Marks:
        return self.exercise.art.marks(self.exercise.known.plus(self._answers))

    @property
    def slide(self) -> Slide:
        question, found = self._question, len(self._answers.cells)
        if found:
            question = question._replace(text=_("Good: {found} so far.", found=found))
        return self._praise or self._reply or question

    def _show(self, reply: Slide | Proof | None) -> None:
        if isinstance(reply, Proof):
            WhyScene(self._newton, self.exercise.art, reply).show()
        else:
            self._reply = reply

    def _hint(self) -> None:
        self._show(self.exercise.hint(self._answers))

    def _solve(self, praise: Slide) -> None:
        self._praise = praise
        self._newton.play(Sound.WIN)
        self._on_solved()

    def take(self, move: BoardMove) -> bool:
        self._tested = move.port if isinstance(move, Preview) else None
        if isinstance(move, Fire):
            self._on_port(move.port)
        return isinstance(move, Mark) and self._on_mark(move)

    def _on_port(self, port: Port) -> None:
        exercise = self.exercise
        if port in marked_ports(exercise.clues):
            self._pinned = after_a_tap(self._pinned, port, self._style.rules, self.marks.layout, exercise.clues)
        elif exercise.ask is not Ask.SHOT:
            self._newton.show_banner(_("No more rays here. Tap a square inside."))
        else:
            is_good, slide = exercise.verdict_on(port)
            self._praise = None
            (self._solve if is_good else self._show)(slide)

    def _on_mark(self, mark: Mark) -> bool:
        """A tap answers with one square, and a stroke of hatching with several."""
        exercise = self.exercise
        cells: tuple[Cell, ...] = (mark.cell,) if isinstance(mark, ToggleBall) else ()
        if isinstance(mark, SetNotes) and exercise.asks_for_empty:
            cells = mark.cells
        fresh = [cell for cell in cells if cell not in exercise.known.plus(self._answers).cells]
        if self._praise:
            self._newton.show_banner(_("This one is done. Tap Next."))
        elif exercise.ask is Ask.SHOT or not cells:
            self._newton.show_banner(self._question.heading)
        elif not fresh:
            self._newton.show_banner(_("That square is known already."))
        else:
            return all(self._answer(cell) for cell in fresh if not self._praise)
        return False

    def _answer(self, cell: Cell) -> bool:
        exercise = self.exercise
        self._reply = None if exercise.is_right(cell) else exercise.objection_to(cell)
        if not self._reply:
            self._answers = self._answers.plus(exercise.claim(cell))
            if len(self._answers.cells) == exercise.wanted:
                self._solve(exercise.praise(cell))
        return not self._reply

    def _button(self) -> Button | None:
        if self._praise:
            return Button(_("Why?"), partial(self._show, self._praise.proof), "w") if self._praise.proof else None
        return Button(_("OK"), partial(self._show, None), "m") if self._reply else Button(_("Hint"), self._hint, "m")

    def on_icon(self, icon: Icon) -> bool:
        if icon is Icon.ASSIST:
            button, line = self._button(), _("This one is done. Tap Next.") if self._praise else self.slide.heading
            (button.action if button else partial(self._newton.show_banner, line))()
        return icon is Icon.ASSIST

    def _picture(self) -> Picture:
        (layout, notes), markers = self.marks, self._style.markers(self.exercise.clues)
        picture = Picture(layout, markers, notes, tested_ray=self._tested, pinned=self._pinned, is_final=True)
        return picture._replace(may_fire=self.exercise.ask is Ask.SHOT).with_overlay(self.slide.overlay)

    def view(self, press: Press | None) -> tuple[Nodes, Node]:
        slide, geometry = self.slide, self.exercise.art.geometry
        pen = RayPen(self._newton, geometry, self.marks)
        board = ray_board(self._style, geometry, self._picture(), pen, self.take, press)
        return [board], panel.Card(slide.heading, slide.text, [panel.at_the_top(self._button())])
