"""The controls that can be reached just now: the top scene's, and the strip's."""

from collections.abc import Iterator

from ..drawing.regions import PANEL, TITLE, Point
from ..ui.buttons import Button
from ..ui.controls import Action, Control
from ..ui.language import spoken
from ..ui.scene import Icon
from ..ui.sound import Sound
from ..ui.strip import strip_icons
from .newton import MessagePad
from .system import System


class LiveControls:
    def __init__(self, newton: MessagePad, system: System) -> None:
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
        """With a click, unless it makes a sound of its own."""
        action()
        if not self._newton.sounds:
            self._newton.play(Sound.CLICK)

    def magnify(self, point: Point | None = None) -> bool:
        """The panel's words if `point` is on them, or else all of the top scene's. False if it is on no words."""
        writing = [each for each in self._newton.writing if each.text.strip()]
        if point and (
            TITLE.collidepoint(point) or not any(each.place.inflate(12, 8).collidepoint(point) for each in writing)
        ):
            return False
        if (
            point
            and PANEL.collidepoint(point)
            and not any(each.place.top < PANEL.top and not TITLE.contains(each.place) for each in writing)
        ):
            writing = [each for each in writing if PANEL.contains(each.place)]
        labels = [control.words for control in self._newton.navigator.top.controls() if control.words]
        self._system.magnify([*(each.text for each in writing), *labels])
        return True

    def on_icon(self, icon: Icon) -> None:
        if icon in (Icon.UP, Icon.DOWN) and self.scroll(1 if icon is Icon.DOWN else -1, by_page=True):
            return
        if not self._newton.navigator.top.on_icon(icon):
            self._system.on_icon(icon)
