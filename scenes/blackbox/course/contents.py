"""The list of lessons, with how far each has got."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import Action, Command, Control, Frameless, Newton, Scene, _, draw_title
from game.saves.prefs import Prefs
from game.saves.ray_prefs import LEARNED

from ...parts.status_bar import status_bar
from ..tutorial import TUTORIAL_KEY
from .lesson import Lesson, LessonScene, read_lessons

_ROW = Rect(6, 24, 228, 27)
_NOTE = Rect(9, 275, 222, 36)


@dataclass(eq=False, repr=False)
class _Row(Frameless):
    number: int
    done: int
    count: int

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect.inflate(-6, 0)
        canvas.text(str(self.number), rect, Font.TITLE)
        canvas.text(self.label, Rect(rect.x + 18, rect.y, 150, rect.height), Font.BOLD)
        if self.done == self.count:
            canvas.sprite("parts/tick", (rect.right - 6, rect.centery))
        elif self.done:
            canvas.text(_("{number} of {count}").format(number=self.done, count=self.count), rect, align="right")
        canvas.grey(Rect(rect.x, rect.bottom - 1, rect.width, 1), Grey.MIDDLE)


class Course(Scene):
    def __init__(self, newton: Newton, prefs: Prefs, open_tutorial: Action) -> None:
        super().__init__(newton)
        self._prefs, self._lessons, self._open_tutorial = prefs, read_lessons(newton), open_tutorial

    def _open(self, lesson: Lesson) -> None:
        self.newton.navigator.cover(scene := LessonScene(self.newton, self._prefs, lesson))
        scene.go_on()

    def _entries(self) -> list[tuple[str, list[str], Action]]:
        lessons = ((_(lesson.title), lesson.keys, partial(self._open, lesson)) for lesson in self._lessons)
        return [(_("A first game"), [TUTORIAL_KEY], self._open_tutorial), *lessons]

    @property
    def _next(self) -> int | None:
        entries = enumerate(self._entries())
        return next(
            (place for place, (_title, keys, _open) in entries if not self._prefs[LEARNED].issuperset(keys)), None
        )

    def controls(self) -> list[Control]:
        entries, learned = self._entries(), self._prefs[LEARNED]
        rows = [
            _Row(
                _ROW.move(0, place * _ROW.height), title, action, place + 1, len(learned.intersection(keys)), len(keys)
            )
            for place, (title, keys, action) in enumerate(entries)
        ]
        go_on = [] if self._next is None else [Command(_("Next Lesson"), entries[self._next][2], "return")]
        return [*rows, *status_bar(self, [], go_on, self.close)]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Lessons"))
        note = _("Take them in order, or tap any.\nHelp leads back to this list.")
        if self._next is None:
            note = _("That is the whole course. Close this list, and try New Game or Puzzles.")
        canvas.paragraph(note, _NOTE, align="centre")
