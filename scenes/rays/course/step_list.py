"""The list of a course's steps, with the next one marked."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import Command, Control, Frameless, Newton, Scene, _, draw_title
from scenes.kit import panel
from scenes.kit.bars import status_bar

from .steps import CourseStep, LessonPuzzle, Progress

_ROW = Rect(4, 22, 166, 19)
_PUZZLE = Rect(_ROW.right, _ROW.y, 66, _ROW.height)  # beside its lesson


@dataclass(eq=False, repr=False)
class _Entry(Frameless):
    font: Font
    is_done: bool
    is_next: bool

    @property
    def face(self) -> Rect:
        return self.rect

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect
        sign = "tick" if self.is_done else "right" if self.is_next else "dot-hollow"
        canvas.sprite(f"parts/{sign}", (rect.x + 9, rect.centery))
        canvas.text(self.label, Rect(rect.x + 19, rect.y, rect.width - 19, rect.height), self.font)
        if self.is_next:
            canvas.frame(rect, width=2, radius=5)


class StepList(Scene):
    def __init__(self, newton: Newton, progress: Progress, begin: Callable[[CourseStep], object]) -> None:
        super().__init__(newton)
        self._progress, self._begin = progress, begin

    def controls(self) -> list[Control]:
        progress, entries, row = self._progress, list[Control](), -1
        upcoming = progress.next_step()
        for step in progress.steps:
            is_beside = isinstance(step, LessonPuzzle)
            row += not is_beside
            rect, label, font = (_PUZZLE, _("puzzle"), Font.PLAIN) if is_beside else (_ROW, step.name, Font.BOLD)
            begin = partial(self._begin, step)
            entries.append(
                _Entry(rect.move(0, row * rect.height), label, begin, font, progress.is_done(step), step is upcoming)
            )
        if not upcoming:
            return [*entries, *status_bar(self, [], [], self.close)]
        skip = Command(_("Skip"), partial(progress.skip, upcoming), "s")
        go_on = Command(_("Go On"), partial(self._begin, upcoming), "return")
        return [*entries, *status_bar(self, [skip], [go_on], self.close)]

    def pulse(self) -> Hashable:
        return self.newton.jobs.is_busy(self) and str(panel.busy_phase(self.newton))

    def draw(self, canvas: Canvas) -> None:
        steps = self._progress.steps
        done = _("{done} of {count} done").format(done=sum(map(self._progress.is_done, steps)), count=len(steps))
        is_busy = self.newton.jobs.is_busy(self)
        draw_title(canvas, _("Teach Me"), _("Composing...") if is_busy else done)
        if is_busy:
            panel.draw_busy(self.newton, (130, 9))
        for row in range(sum(not isinstance(step, LessonPuzzle) for step in steps)):
            canvas.grey(Rect(_ROW.x + 3, _ROW.bottom + row * _ROW.height - 1, 226, 1), Grey.MIDDLE)
