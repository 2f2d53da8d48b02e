"""An exercise on the screen: the board, the task, and the pictures that answer the player."""

from collections.abc import Mapping
from typing import Any

from game.newton.drawing import BOARD, PANEL, Canvas
from game.newton.pen.press import Press
from game.newton.ui import Action, Command, Control, Newton, Phrase, Sound, _, button_row, ngettext
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.moves import Mark, Note, SetNotes, ToggleBall
from game.rules.rays import marked_ports, outcome_at
from game.solver.reasoning.steps import Squares

from ...board.board import RayBoard
from ...board.picture import Picture, draw_picture
from ...board.styles import BLACK_BOX_STYLE
from ...parts import panel
from ...rays.teaching.slides import Slide, lines
from ...rays.teaching.why import WhyScene
from .exercise import Ask, Exercise

_TASKS = {
    Ask.EMPTY: Phrase("Tap a square that must be empty.", "Tap {count} squares that must be empty."),
    Ask.BALL: Phrase("Tap a square that must be a ball.", "Tap {count} squares that must be balls."),
    Ask.SHOT: Phrase("Tap the edge square to fire from."),
}


class Drill:
    def __init__(self, newton: Newton, data: Mapping[str, Any], on_solved: Action, on_next: Action) -> None:
        self._newton, self._on_solved, self._on_next = newton, on_solved, on_next
        self.exercise = exercise = Exercise(data)
        self._answers, self.is_solved = Squares(), False
        self._maybe = frozenset[Cell]()
        if exercise.ask is Ask.SHOT:
            self._maybe = (
                frozenset(ball for each in exercise.fitting(Squares()) for ball in each.balls) - exercise.known.balls
            )
        self.area = RayBoard(newton, BLACK_BOX_STYLE, BOARD, self)
        self._frames: list[Slide] = []  # still to be shown, before the task comes back
        self._last: Slide | None = None  # the verdict on a good shot
        if "example" in data:
            self._frames = [Slide(_("A worked example"), _(data["example"]))]

    @property
    def marks(self) -> Marks:
        marks = self.exercise.art.marks(self.exercise.known.plus(self._answers))
        return marks._replace(notes={**marks.notes, **dict.fromkeys(self._maybe, Note.MAYBE)})

    def explain(self) -> None:
        """Puts a picture away, or else opens the reason."""
        exercise = self.exercise
        if self._frames:
            self._frames = []
        elif exercise.ask is Ask.SHOT:
            self._frames = [exercise.verdict_on(exercise.a_good_shot())[1]._replace(heading=_("Try the ? square."))]
        else:
            known = exercise.known if self.is_solved else exercise.known.plus(self._answers)
            goal = self._answers if self.is_solved else exercise.still_open(known)
            self._newton.navigator.cover(WhyScene(self._newton, exercise.art, exercise.proof(goal, known)))

    def _solve(self) -> None:
        self.is_solved = True
        self._newton.play(Sound.WIN)
        self._on_solved()

    def on_port(self, port: Port) -> None:
        exercise = self.exercise
        if port in marked_ports(exercise.clues):
            self._newton.show_banner(BLACK_BOX_STYLE.tell(outcome_at(exercise.clues, port)))
        elif exercise.ask is not Ask.SHOT:
            self._newton.show_banner(_("No more rays here. Tap a square inside."))
        else:
            is_good, frame = exercise.verdict_on(port)
            self._frames, self._last = ([], frame) if is_good else ([frame], self._last)
            if is_good:
                self._solve()

    def on_previewed(self, port: Port) -> None: ...

    def on_mark(self, mark: Mark) -> bool:
        """A tap answers with one square, and a stroke of hatching with several."""
        exercise = self.exercise
        cells: tuple[Cell, ...] = (mark.cell,) if isinstance(mark, ToggleBall) else ()
        if isinstance(mark, SetNotes) and exercise.ask is Ask.EMPTY:
            cells = mark.cells
        if exercise.ask is Ask.SHOT or not cells:
            self._newton.show_banner(_TASKS[exercise.ask]())
            return False
        fresh = [cell for cell in cells if cell not in exercise.known.plus(self._answers).cells]
        if not fresh:
            self._newton.show_banner(_("That square is known already."))
        return bool(fresh) and all(map(self._answer, fresh))

    def _answer(self, cell: Cell) -> bool:
        objection = self.exercise.objection_to(cell)
        self._frames = [objection] if objection else []
        if not objection:
            self._answers = self._answers.plus(self.exercise.claim(cell))
            if len(self._answers.cells) == self.exercise.wanted:
                self._solve()
        return not objection

    @property
    def frame(self) -> Slide:
        exercise, found = self.exercise, len(self._answers.cells)
        if self._frames:
            return self._frames[0]
        if self.is_solved:
            return self._last or Slide(_("Right."), _("The markers leave no doubt of that. Why? shows the reason."))
        hidden, left = exercise.setup.balls, exercise.setup.balls - len(exercise.known.balls)
        facts = [ngettext("The box hides {count} ball.", "The box hides {count} balls.", hidden)]
        if left < hidden:
            facts = [ngettext("{count} more ball is hidden.", "{count} more balls are hidden.", left)]
        if exercise.ask is Ask.SHOT:
            facts = [_("The last ball is on one ? square. Which ray is sure to tell you which?")]
        elif found:
            facts.append(_("Good: {found} so far.").format(found=found))
        elif exercise.known.empty:
            facts.append(_("Hatched squares are empty."))
        return Slide(_TASKS[exercise.ask](exercise.wanted), lines(*facts))

    def controls(self) -> list[Control]:
        canvas, right = self._newton.canvas, PANEL.right - 4
        if self._frames:
            return button_row(canvas, [Command(_("OK"), self.explain, "m")], PANEL.y + 6, right=right)
        if not self.is_solved:
            return button_row(canvas, [Command(_("Hint"), self.explain, "m")], PANEL.y + 6, right=right)
        why = [] if self._last else [Command(_("Why?"), self.explain, "w")]
        return [
            *button_row(canvas, [Command(_("Next"), self._on_next, "return")], PANEL.y + 6, right=right),
            *button_row(canvas, why, PANEL.bottom - 25, right=right),
        ]

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        frame, marks = self.frame, self.marks
        notes = {cell: note for cell, note in marks.notes.items() if cell not in frame.overlay.tried}
        picture = Picture(marks.layout, BLACK_BOX_STYLE.markers(self.exercise.clues), notes, is_final=True)
        draw_picture(self.area.view, picture.with_overlay(frame.overlay), press)
        panel.draw_card(canvas, frame.heading, frame.text, controls=self.controls())
