"""One lesson: live sheets, a worked example, and exercises."""

from typing import Any, NamedTuple

from game.newton.drawing import Canvas
from game.newton.ui import Command, Control, Icon, Newton, _, draw_title
from game.saves.prefs import Prefs
from game.saves.ray_prefs import LEARNED

from ...board.live import LiveBoard
from ...board.styles import BLACK_BOX_STYLE
from ...pages.paged import PagedScene
from ...pages.sheets import PICTURE, Sheet, draw_sheet
from .drill import Drill


class Lesson(NamedTuple):
    id: str
    title: str
    sheets: list[Sheet]
    example: dict[str, Any]
    exercises: list[dict[str, Any]]

    @property
    def keys(self) -> list[str]:
        """Of its exercises, as progress is kept."""
        return [f"{self.id}/{number}" for number in range(1, len(self.exercises) + 1)]


def read_lessons(newton: Newton) -> list[Lesson]:
    return [Lesson(**lesson) for lesson in newton.canvas.assets.data("lessons.json")]


class LessonScene(PagedScene):
    figure: LiveBoard | Drill

    def __init__(self, newton: Newton, prefs: Prefs, lesson: Lesson) -> None:
        super().__init__(newton)
        self._prefs, self.lesson = prefs, lesson
        self._pages = [*lesson.sheets, lesson.example, *lesson.exercises]
        self._keys = dict(enumerate(lesson.keys, start=len(lesson.sheets) + 1))  # by page
        self.on_turned()

    def go_on(self) -> None:
        """To the first unanswered exercise, if the lesson is partly done."""
        open_pages = [page for page, key in self._keys.items() if key not in self._prefs[LEARNED]]
        if 0 < len(open_pages) < len(self._keys):
            self.turn_to(open_pages[0])

    def on_turned(self) -> None:
        data = self._pages[self.page]
        if "board" in data:
            self.figure = Drill(self.newton, data, self._note_solved, self._next)
        else:
            self.figure = LiveBoard.from_sheet(self.newton, BLACK_BOX_STYLE, PICTURE, data)
        self.area = self.figure.area

    def _note_solved(self) -> None:
        if self.page in self._keys:
            self._prefs.set(LEARNED, self._prefs[LEARNED] | {self._keys[self.page]})

    def _next(self) -> None:
        if self.page + 1 < len(self._pages):
            self.turn_to(self.page + 1)
        else:
            self.close()

    def page_titles(self) -> list[str]:
        titles, count = [*(_(sheet["title"]) for sheet in self.lesson.sheets), _("Example")], len(self._keys)
        for number, key in enumerate(self._keys.values(), start=1):
            title = _("{number} of {count}, done") if key in self._prefs[LEARNED] else _("{number} of {count}")
            titles.append(title.format(number=number, count=count))
        return titles

    def commands(self) -> list[Command]:
        return [] if isinstance(self.figure, Drill) else [Command(_("Next"), self._next)]

    def controls(self) -> list[Control]:
        return [*(self.figure.controls() if isinstance(self.figure, Drill) else []), *super().controls()]

    def on_icon(self, icon: Icon) -> bool:
        if isinstance(self.figure, LiveBoard):
            return self.figure.on_icon(icon) or super().on_icon(icon)
        if icon is Icon.ASSIST:
            self.figure.explain()
        return icon is Icon.ASSIST or super().on_icon(icon)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _(self.lesson.title), self.page_titles()[self.page])
        if isinstance(self.figure, Drill):
            self.figure.draw(canvas, self.press)
        else:
            draw_sheet(canvas, self._pages[self.page], self.figure, self.press)
