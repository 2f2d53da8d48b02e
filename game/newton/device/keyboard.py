"""Gives each key to the top scene, to a control, or to the cursor."""

from functools import partial

from ..ui.buttons import Button
from ..ui.language import _
from ..ui.scene import Icon
from .controls import LiveControls
from .cursor import JUMPS, SIDES, Cursor
from .pen import Pen
from .pointers import Pointers
from .state import NewtonState
from .system import System

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TABS = {"tab": 1, "shift+tab": -1}
_SYNONYMS = {"enter": "return", "ctrl+z": "u", "ctrl+shift+z": "ctrl+y", "ctrl+f": "f"}
_HOLD_KEY = "h"
PLUS_KEYS = ("+", "=", "shift+1", "shift+3", "shift+;")  # the last three on Swiss, Hungarian and Japanese keyboards
AIMING_KEYS = (*_ARROWS, *_TABS, *JUMPS)
REPEATING_KEYS = (*_ARROWS, *_TABS, "backspace", "delete")


def with_modifiers(name: str, has_ctrl: bool, has_shift: bool) -> str:
    """A key's whole name. Shift is named only where it means something."""
    if has_shift and (name == ("z" if has_ctrl else "tab") or f"shift+{name}" in (*PLUS_KEYS, *SIDES)):
        name = f"shift+{name}"
    return f"ctrl+{name}" if has_ctrl else name


class Keyboard:
    def __init__(
        self, newton: NewtonState, controls: LiveControls, pen: Pen, pointers: Pointers, cursor: Cursor, system: System
    ) -> None:
        self._pointers = pointers
        self._newton, self._controls, self._pen, self._cursor, self._system = newton, controls, pen, cursor, system
        self._is_holding = self.is_aimed = False
        self._has_spent_key = False  # on a command, so the text that it also sends is not typing

    def down(self, key: str) -> None:
        is_text = len(key) == 1 or (key in ("space", "return", "enter") and not self._newton.uses_keys)
        newton, key = self._newton, _SYNONYMS.get(key, key)
        if newton.is_deaf or self._pointers.is_in_mid_stroke:
            self._has_spent_key = True
            return
        newton.banner, newton.unanswered, newton.is_stale = "", key, True
        is_typing, was_aimed = not newton.is_asleep and self._is_typing(key), self.is_aimed
        self._has_spent_key = not is_typing and (len(key.rpartition("+")[2]) <= 1 or key == "space")
        self.is_aimed = key in (*_ARROWS, *_TABS)
        self._cursor.has_picked_a_row &= key.isdigit()
        if newton.is_asleep:
            newton.slide_switch()
        elif is_typing:
            newton.uses_keys = False
        elif is_text and newton.navigator.top.is_paper:
            newton.show_banner(_("Write with the pen. Tab finds buttons."))
        elif key == "f11":
            self._system.toggle_fullscreen()
        elif key == "f1":
            self._system.show_help()
        elif self._is_holding and key in _ARROWS:
            self._cursor.step(*_ARROWS[key])
            self._pen.move(self._cursor.rect.center)
        elif not self._is_holding:
            self._pen.end_stroke()  # it has come to rest, or is a thumb
            if not self._is_taken(key):
                self._command(key, was_aimed)
        newton.is_stale = True

    def up(self, key: str) -> None:
        self._has_spent_key = False
        if self._is_holding and key.endswith(_HOLD_KEY):
            self._is_holding = False
            if self._newton.press and self._newton.press.strayed:  # moving a held cursor draws nothing
                self._newton.drop_pen()
            self._pen.up(self._cursor.rect.center)

    def expect_text(self) -> None:
        """Note a key that has no name here, such as ü: any text that follows is its own."""
        self._has_spent_key = False

    def type(self, text: str) -> None:
        if self._controls.take_text and not self._has_spent_key:
            self._newton.navigator.top.on_text(text)
            self._newton.is_stale = True

    def let_go(self) -> None:
        self._is_holding = False

    def _is_typing(self, key: str) -> bool:
        is_letter = len(key.removeprefix("shift+")) == 1 or (key == "space" and not self._newton.uses_keys)
        return is_letter and self._controls.take_text

    def _is_taken(self, key: str) -> bool:
        scene, cursor = self._newton.navigator.top, self._cursor.rect.center if self._newton.uses_keys else None
        if (cursor and self._controls.make(self._newton.board.area.on_key(key, cursor))) or scene.on_key(key, cursor):
            return True
        return any(control.on_key(rect, key, cursor) for control, rect in self._controls)

    def _command(self, key: str, is_aimed: bool) -> None:
        newton, cursor = self._newton, self._cursor
        keys: tuple[str, ...]
        keys = (key, key.removeprefix("shift+")) if key in PLUS_KEYS else (key,)  # French digits take Shift
        keys = newton.navigator.top.chief_keys if key == "return" else keys
        keyed = ((each, rect) for each, rect in self._controls if isinstance(each, Button) and each.key in keys)
        action = next((button.action_at(rect) for button, rect in keyed), None)
        if key in ("return", "space") and newton.uses_keys:
            cursor.move_to(stop := cursor.rect)
            if is_aimed or not ((under := self._controls.at(stop.center)) and under.control.destroys):
                self._pen.down(stop.center)
                self._pen.up(stop.center)
        elif key.removeprefix("ctrl+") in PLUS_KEYS and not action:  # with Ctrl, it works where letters are typed
            self._controls.magnify()
        elif key == "ctrl+y":
            self._controls.act(partial(self._controls.on_icon, Icon.REDO))
        elif action:
            self._controls.act(action)
        elif key in JUMPS and cursor.square:
            newton.uses_keys = True
            cursor.jump(key)
        elif not newton.uses_keys:
            newton.uses_keys = key in (*_ARROWS, *_TABS, "return", "space", _HOLD_KEY)
        elif key in _ARROWS:
            cursor.step(*_ARROWS[key])
        elif key in _TABS:
            cursor.tab(_TABS[key])
        elif key == _HOLD_KEY and cursor.is_on_a_square:
            self._is_holding = True
            self._pen.down(cursor.rect.center, held=True)
