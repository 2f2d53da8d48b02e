"""The list of a course's steps, with the next one marked."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import (
    Button,
    Column,
    Group,
    Link,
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

from .steps import CourseStep, Lesson, Progress

_LIST = Rect(4, 22, 232, 292)


class StepList(Scene):
    def __init__(self, newton: Newton, progress: Progress, begin: Callable[[CourseStep], object]) -> None:
        super().__init__(newton)
        self._progress, self._begin = progress, begin

    def view(self) -> Screen:
        progress = self._progress
        steps, upcoming = progress.steps, progress.next_step()
        done = _("{done} of {count} done", done=sum(map(progress.is_done, steps)), count=len(steps))
        skip = Button(_("Skip"), partial(progress.skip, upcoming), "s") if upcoming else None
        go_on = Button(_("Go On"), partial(self._begin, upcoming), "return") if upcoming else None
        rule = Column([Space(), Rule()], pad=(3, 0))
        return Screen(
            TitleLine(_("Teach Me"), [_("Composing...") if self.is_busy else done]),
            [
                spinner((130, 9)) if self.is_busy else None,
                Column([Group([rule, self._row(step)], height=17) for step in steps], at=_LIST),
            ],
            bar=status_bar(self, [skip], [go_on]),
        )

    def _row(self, step: CourseStep) -> Node:
        is_next = step is self._progress.next_step()
        sign, state = ("right", _("next")) if is_next else ("dot-hollow", "")
        if self._progress.is_done(step):
            sign, state = "tick", _("done")
        ring = partial(Canvas.frame, width=2, radius=5) if is_next else None
        face = Row([Sprite(f"parts/{sign}", width=19), Text(step.name, Font.BOLD)], ground=ring)
        practise = Link(_("Practise"), partial(self._begin, step.practice)) if isinstance(step, Lesson) else None
        return Row([Tile(step.name, partial(self._begin, step), face=face, state=state, width=166), practise])
