"""One lesson: live sheets, exercises, and a last page that leads on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.newton.ui import Action, Button, Newton, Screen, TitleLine, _
from scenes.kit.bars import big_button, interlude
from scenes.kit.pages import PagedScene
from scenes.kit.sheets import PICTURE, sheet_view

from ..board.live import LiveBoard
from ..board.styles import Style
from .drill import Drill
from .exercise import Ask, Exercise
from .routes_drill import RoutesDrill
from .steps import Lesson, Progress


class LessonEnding(NamedTuple):
    """Where a lesson leads."""

    line: Callable[[], str]
    go_on: Action
    on_close: Action
    practise: Action


class LessonScene(PagedScene):
    figure: LiveBoard | Drill | None
    is_a_lesson = True

    def __init__(
        self,
        newton: Newton,
        style: Style,
        progress: Progress,
        lesson: Lesson,
        ending: LessonEnding,
        page: int | None = None,
    ) -> None:
        """Without a `page`, a lesson that is partly done opens where it was left."""
        super().__init__(newton)
        self._style, self._progress, self.lesson = style, progress, lesson
        self._ending, self.on_close_box = ending, ending.on_close
        self._keys = dict(enumerate(lesson.keys, start=len(lesson.sheets)))  # by page
        unanswered = [page for page, key in self._keys.items() if not progress.has_learnt(key)]
        left_at = unanswered[0] if 0 < len(unanswered) < len(self._keys) else 0
        self.page = left_at if page is None else page
        self.on_turned()

    def on_turned(self) -> None:
        sheets, self.figure = self.lesson.sheets, None
        if self.page < len(sheets):
            self.figure = LiveBoard.from_sheet(self.newton, self._style, PICTURE, sheets[self.page])
        elif key := self._keys.get(self.page):
            data = self.lesson.exercises[self.page - len(sheets)]
            exercise = Exercise(self._style.rules, data)
            drill = RoutesDrill if exercise.ask is Ask.ROUTES else Drill
            self.figure = drill(self.newton, exercise, partial(self._progress.learn, key))

    def page_titles(self) -> list[str]:
        titles = [_(sheet["title"]) for sheet in self.lesson.sheets]
        for number, key in enumerate(self._keys.values(), start=1):
            title = _("{number} of {count}, done") if self._progress.has_learnt(key) else _("{number} of {count}")
            titles.append(title.format(number=number, count=len(self._keys)))
        return [*titles, _("The end")]

    def view(self) -> Screen:
        title = TitleLine(self.lesson.name, [self.page_titles()[self.page]])
        if isinstance(self.figure, LiveBoard):
            return Screen(title, *sheet_view(self.lesson.sheets[self.page], self.figure, self.press), self.bar())
        if self.figure:
            return Screen(title, *self.figure.view(self.press), self.bar())
        learnt = sum(map(self._progress.has_learnt, self._keys.values()))
        done = _("{done} of {count} done", done=learnt, count=len(self._keys))
        heading = _("Well done.") if self._progress.is_done(self.lesson) else done
        body = interlude(heading, self._ending.line(), Button(_("Go On"), self._ending.go_on, "return"))
        practise = big_button(Button(_("Practise"), self._ending.practise, "z"), 218)
        return Screen(title, [*body, practise], bar=self.bar())
