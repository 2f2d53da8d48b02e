"""The controls that can be reached just now: the top scene's, and the strip's."""

from collections.abc import Iterable, Iterator, Sequence

from ..drawing.canvas import Writing
from ..drawing.regions import PANEL, TITLE, Point
from ..ui.buttons import Button
from ..ui.controls import Action, Control
from ..ui.language import spoken
from ..ui.scene import Icon
from ..ui.services import Sound
from ..ui.strip import strip_icons
from .display import draw_frame
from .state import NewtonState
from .system import System

_LEVEL = 2  # pixels: words this near in height are side by side


class LiveControls:
    def __init__(self, newton: NewtonState, system: System) -> None:
        self._newton, self._system = newton, system
        self._strip, self._strip_language = strip_icons(self.on_icon), spoken()

    def __iter__(self) -> Iterator[Control]:
        return iter([*self._newton.navigator.top.controls(), *self.strip()])

    def strip(self) -> list[Button]:
        if self._strip_language is not spoken():
            self._strip, self._strip_language = strip_icons(self.on_icon), spoken()
        return self._strip

    @property
    def take_text(self) -> bool:
        return any(control.takes_text for control in self._newton.navigator.top.controls())

    def at(self, point: Point) -> Control | None:
        return next((control for control in self if control.takes_pen and control.rect.collidepoint(point)), None)

    def scroll(self, steps: int, by_page: bool = False) -> bool:
        self._newton.is_stale = True
        return any(control.scroll(steps, by_page) for control in self)

    def act(self, action: Action) -> None:
        """Do an action, with a click unless it makes a sound of its own."""
        action()
        if not self._newton.sounds:
            self._newton.play(Sound.CLICK)

    def magnify(self, point: Point | None = None) -> bool:
        """Show the top scene's words in large type. False if `point` is on none."""
        writing = draw_frame(self._newton, self.strip(), None)  # afresh, since the last frame may be old
        self._newton.is_stale = True
        if texts := words_to_read(writing, self._newton.navigator.top.controls(), point):
            self._system.magnify(texts)
        return bool(texts)

    def on_icon(self, icon: Icon) -> None:
        if icon in (Icon.UP, Icon.DOWN) and self.scroll(1 if icon is Icon.DOWN else -1, by_page=True):
            return
        if not self._newton.navigator.top.on_icon(icon):
            self._system.on_icon(icon)


def words_to_read(writing: Iterable[Writing], controls: Sequence[Control], point: Point | None) -> list[str]:
    """The panel's if `point` is in it, or else all. None at all if `point` is on no words."""
    writing = [each for each in writing if each.text.strip()]
    labels = [Writing(control.words, control.rect) for control in controls if control.words]
    everything = _in_order(writing, labels)
    if not point:
        return _by_rows(everything)
    if TITLE.collidepoint(point) or not any(each.place.inflate(12, 8).collidepoint(point) for each in writing):
        return []
    is_above = (each.place.top < PANEL.top and not TITLE.contains(each.place) for each in writing)
    if PANEL.collidepoint(point) and not any(is_above):
        return _by_rows([each for each in everything if PANEL.contains(each.place)])
    return _by_rows(everything)


def _in_order(writing: Iterable[Writing], labels: Iterable[Writing]) -> list[Writing]:
    """The words in reading order: writing as it was drawn, and each label after all that is above or beside it."""
    ordered = list(writing)
    for label in labels:
        before = [index for index, each in enumerate(ordered) if each.place.centery <= label.place.centery + _LEVEL]
        ordered.insert(max(before, default=-1) + 1, label)
    return ordered


def _by_rows(writing: Sequence[Writing]) -> list[str]:
    """Group what stands side by side, such as a row of a table."""
    rows: list[str] = []
    for before, each in zip([None, *writing], writing, strict=False):
        if before and abs(before.place.centery - each.place.centery) <= _LEVEL:
            rows[-1] += f"\xa0\xb7 {each.text}"
        else:
            rows.append(each.text)
    return rows
