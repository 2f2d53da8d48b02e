"""The list of a course's steps, with the next one marked."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import (
    Button,
    Column,
    Group,
    Newton,
    Node,
    Row,
    Rule,
    Scene,
    Screen,
    Space,
    Sprite,
    Text,
    Tile,
    TitleLine,
    _,
    spinner,
)
from scenes.kit.bars import status_bar

from .steps import CourseStep, LessonPuzzle, Progress

_LIST = Rect(4, 22, 232, 292)


class StepList(Scene):
    def __init__(self, newton: Newton, progress: Progress, begin: Callable[[CourseStep], object]) -> None:
        super().__init__(newton)
        self._progress, self._begin = progress, begin

    def view(self) -> Screen:
        progress, rows = self._progress, list[list[Node]]()
        steps, upcoming = progress.steps, progress.next_step()
        for step in steps:
            if isinstance(step, LessonPuzzle):  # beside its lesson
                rows[-1].append(self._entry(step, _("puzzle"), Font.PLAIN, 66))
            else:
                rows.append([self._entry(step, step.name, Font.BOLD, 166)])
        done = _("{done} of {count} done", done=sum(map(progress.is_done, progress.path)), count=len(progress.path))
        skip = Button(_("Skip"), partial(progress.skip, upcoming), "s") if upcoming else None
        go_on = Button(_("Go On"), partial(self._begin, upcoming), "return") if upcoming else None
        rule = Column([Space(), Rule()], pad=(3, 0))
        return Screen(
            TitleLine(_("Teach Me"), [_("Composing...") if self.is_busy else done]),
            [
                spinner((130, 9)) if self.is_busy else None,
                Column([Group([rule, Row(row)], height=17) for row in rows], at=_LIST),
            ],
            bar=status_bar(self, [skip], [go_on]),
        )

    def _entry(self, step: CourseStep, label: str, font: Font, width: int) -> Node:
        is_next = step is self._progress.next_step()
        sign, state = ("right", _("next")) if is_next else ("dot-hollow", "")
        if self._progress.is_done(step):
            sign, state = "tick", _("done")
        ring = partial(Canvas.frame, width=2, radius=5) if is_next else None
        face = Row([Sprite(f"parts/{sign}", width=19), Text(label, font)], ground=ring)
        return Tile(label, partial(self._begin, step), face=face, state=state, width=width)
