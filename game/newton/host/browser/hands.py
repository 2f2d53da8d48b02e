"""Turns the page's pointers, wheel and keys into the pen and the keys."""

from math import dist, floor, inf

from pygame import Rect

from ...device.device import Device
from ...device.keyboard import REPEATING_KEYS, with_modifiers
from ...drawing.glass import Point
from ...pen.press import SLOP
from ...ui.language import _
from ..viewport import is_on_the_switch
from .page import Page

_MAIN_BUTTON, _RIGHT_BUTTON, _ERASER = 0, 2, 5  # a stylus's barrel button counts as the right one
_WHEEL_STEP = 40  # pixels
# How long a touch is taken for the hand that holds a stylus. One that hovers may go without a word.
_HOVERING_SECONDS, _LIFTED_SECONDS = 5, 0.7
_NAMED_KEYS = {" ": "space", "Enter": "return"} | {
    key: key.removeprefix("Arrow").lower()
    for key in (
        *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"),
        *("Backspace", "Delete", "Escape", "F1"),
    )
}
# The rest are the browser's. So is Ctrl+V, which comes back as a paste.
_OURS_WITH_CTRL = ("a", "c", "f", "y", "z", "+", "=")


def key_name(key: str, code: str, has_ctrl: bool, has_shift: bool) -> str:
    """As the desktop names it, or "" for a key that means nothing here. A letter that is not Latin goes by place."""
    if key in _NAMED_KEYS:
        name = _NAMED_KEYS[key]
    elif len(key) == 1 and key.isascii() and not (code.startswith("Digit") and key not in "+=-."):
        name = key.lower()
    else:
        name = code[-1].lower() if code.startswith(("Key", "Digit")) else ""
    if not name or (has_ctrl and name not in _OURS_WITH_CTRL):
        return ""
    return with_modifiers(name, has_ctrl, has_shift and not name.isdigit())


class _Pinch:
    """Tells two fingers that both move from a stroke beside a resting thumb. A browser takes only most pinches."""

    def __init__(self) -> None:
        self._now: dict[int, Point] = {}
        self._then: dict[int, Point] = {}  # as the latest came down

    def down(self, finger: int, point: Point) -> None:
        self._now[finger] = point
        self._then = dict(self._now)

    def move(self, finger: int, point: Point) -> bool:
        """True once it is a pinch."""
        if finger in self._now:
            self._now[finger] = point
        return sum(dist(place, self._then[each]) > SLOP for each, place in self._now.items()) > 1

    def up(self, finger: int) -> None:
        self._now.pop(finger, None)

    def has_beside_another(self, finger: int) -> bool:
        return finger in self._now and len(self._now) > 1


class Hands:
    def __init__(self, device: Device, page: Page) -> None:
        self._device, self._page, self._pointers = device, page, device.pointers
        self._down: dict[int, str] = {}  # each pointer's kind: mouse, pen or touch
        self._keys_down: dict[str, str] = {}  # by place
        self._wheel, self._pinch = 0.0, _Pinch()
        self._palm_until, self._has_had_a_pen = -inf, False

    def _when(self, at: float | None) -> float:
        """`at` is an event's own stamp, in seconds."""
        return self._device.newton.clock.seconds() if at is None else at

    def down(self, pointer: int, kind: str, button: int, x: float, y: float, at: float | None = None) -> None:
        is_a_palm = kind == "touch" and ("pen" in self._down.values() or self._when(at) < self._palm_until)
        if is_a_palm or button not in (_MAIN_BUTTON, _RIGHT_BUTTON, _ERASER):
            return
        device, point = self._device, (floor(x), floor(y))
        if kind == "pen":
            self._drop_palms()
            device.system.on_stylus()
        elif kind == "touch" and self._is_kept_from_inking(point):
            device.newton.show_banner(_("Only the stylus inks. See Prefs."))
            return
        self._down[pointer], self._has_had_a_pen = kind, True
        device.cursor.move_to(Rect(point, (1, 1)))  # the focus follows it, and VoiceOver presses by a touch
        if kind == "touch":
            self._pinch.down(pointer, point)
        is_switch = device.newton.has_room_for_case and device.system.settings.case and is_on_the_switch(point)
        self._pointers.down(pointer, point, button == _RIGHT_BUTTON, is_switch, at, erases=button == _ERASER)

    def _is_kept_from_inking(self, point: Point) -> bool:
        device = self._device
        if device.system.settings.fingers_ink or device.newton.is_asleep:
            return False
        return device.newton.board.area.takes_ink(point) and not device.controls.at(point)

    def hover(self, is_near: bool, at: float | None = None) -> None:
        """A stylus is over the screen, or has left it."""
        self._palm_until = self._when(at) + (_HOVERING_SECONDS if is_near else _LIFTED_SECONDS)
        self._drop_palms()

    def _drop_palms(self) -> None:
        for palm in [each for each, kind in self._down.items() if kind == "touch"]:
            del self._down[palm]
            self._pinch.up(palm)
            self._pointers.cancel(palm, is_a_palm=True)

    def move(self, pointer: int, path: list[list[float]]) -> None:
        for x, y, *at in path if pointer in self._down else ():
            self._pointers.move(pointer, point := (floor(x), floor(y)), *at)
            if self._pinch.move(pointer, point):
                self._drop_palms()
                return

    def up(self, pointer: int, x: float, y: float, at: float | None = None) -> None:
        newton, was_asleep = self._device.newton, self._device.newton.is_asleep
        self._pinch.up(pointer)
        if kind := self._down.pop(pointer, ""):
            if kind == "pen":
                self.hover(False, at)
            self._pointers.up(pointer, (floor(x), floor(y)), kind == "touch", at)
            if was_asleep and newton.is_asleep:  # a phone shows no switch, so any tap will do
                newton.slide_switch()

    def cancel(self, pointer: int) -> None:
        """The browser has taken a pointer for itself. One of two fingers is taken for a pinch."""
        if self._pinch.has_beside_another(pointer):
            self._drop_palms()
        self._pinch.up(pointer)
        if self._down.pop(pointer, ""):
            self._pointers.cancel(pointer)

    def on_glass_moved(self) -> None:
        self._pinch = _Pinch()
        self._down.clear()
        self._pointers.on_glass_moved()

    def wheel(self, pixels: float) -> None:
        self._wheel += pixels
        if abs(self._wheel) >= _WHEEL_STEP:
            self._device.controls.scroll(1 if self._wheel > 0 else -1)
            self._wheel = 0

    def key_down(self, key: str, code: str, has_ctrl: bool, has_shift: bool, is_repeat: bool) -> None:
        keyboard, name = self._device.keyboard, key_name(key, code, has_ctrl, has_shift)
        is_text = len(key) == 1 and not has_ctrl
        if not self._has_had_a_pen and self._device.cursor.is_on_a_square:
            self._device.newton.uses_keys = True  # the focus is there, so the first key must not just show the cursor
        if name or is_text:
            self._page.keep_key()
        if not name:
            keyboard.expect_text()
        elif not is_repeat or name in REPEATING_KEYS:
            self._keys_down[code] = name
            keyboard.down(name)
        if is_text:
            keyboard.type(key)

    def key_up(self, code: str) -> None:
        if code in self._keys_down:
            self._device.keyboard.up(self._keys_down.pop(code))

    def let_go(self) -> None:
        """The page has lost the focus, so no lift will arrive."""
        self._pinch = _Pinch()
        self._down.clear()
        self._keys_down.clear()
        self._device.keyboard.let_go()
        self._pointers.cancel_all()
