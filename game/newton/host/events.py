"""Turns the desktop's events into the pen and the keys."""

import sys
from collections.abc import Hashable
from math import dist, inf
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Event

from ..device.device import Device
from ..device.keyboard import REPEATING_KEYS, with_modifiers
from ..drawing.glass import Point
from ..pen.press import SLOP
from .desktop import offer_of

_ECHO_SECONDS = 0.25
_MOUSE = "mouse"
_MOUSE_POSING_AS_FINGER = -1  # a touch_id
# In the order of their scancodes, which tell a key's place.
_PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", start=pygame.KSCAN_A))
_SIGNS_FOR_LETTERS = {("q", "/"), ("w", "'"), ("q", ";")}  # what Hebrew and Greek keyboards have in those places
_KEYPAD_ARROWS = {
    "[1]": "end",
    "[2]": "down",
    "[3]": "pagedown",
    "[4]": "left",
    "[5]": "",
    "[6]": "right",
    "[7]": "home",
    "[8]": "up",
    "[9]": "pageup",
    "[0]": "",
    "[.]": "delete",
}
_APPROACHES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN, pygame.MOUSEWHEEL, pygame.DROPFILE)
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


class Glass(Protocol):
    """Where the Newton's pixels are in the window."""

    def under_mouse(self, position: Point) -> Point: ...
    def under_finger(self, x: float, y: float) -> Point: ...
    def is_on_the_switch(self, point: Point) -> bool: ...


class Events:
    def __init__(self, device: Device, glass: Glass) -> None:
        self._device, self._glass = device, glass
        self._pointers, self._clock = device.pointers, device.newton.clock
        self._button: int | None = None
        self._keys_down: dict[int, str] = {}  # by scancode
        self._fingers: dict[Hashable, Point] = {}  # that are down
        self._last_touch: tuple[float, Point] = (-inf, (0, 0))

    def handle(self, event: Event) -> None:
        device = self._device
        if event.type in _APPROACHES and not device.newton.press:
            device.system.attend()
        match event.type:
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP:
                if not getattr(event, "touch", False):  # SDL makes these up for the first finger
                    self._on_mouse(event)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                if event.touch_id != _MOUSE_POSING_AS_FINGER:
                    self._on_finger(event)
            case pygame.KEYDOWN if name := key_name(event):
                if event.scancode not in self._keys_down or name in REPEATING_KEYS:
                    self._keys_down[event.scancode] = name
                    device.keyboard.down(name)
            case pygame.KEYDOWN:
                device.keyboard.expect_text()
            case pygame.KEYUP if event.scancode in self._keys_down:
                device.keyboard.up(self._keys_down.pop(event.scancode))
            case pygame.MOUSEWHEEL:
                device.controls.scroll(-event.y)
            case pygame.TEXTINPUT:
                device.keyboard.type(event.text)
            case pygame.DROPFILE:
                device.system.on_file(offer_of(Path(event.file)))
            case pygame.WINDOWFOCUSLOST:
                self._button = None
                self._keys_down.clear()
                self._fingers.clear()
                device.keyboard.let_go()
                self._pointers.cancel_all()
            case pygame.WINDOWSIZECHANGED:
                self._pointers.on_glass_moved()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                device.is_minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                device.is_minimised = False
            case pygame.QUIT | pygame.WINDOWCLOSE:
                device.newton.power_off()

    def _on_mouse(self, event: Event) -> None:
        point = self._glass.under_mouse(event.pos)
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                if self._button in (None, event.button) and not self._is_echo(point):
                    self._button = event.button
                    held = event.button == pygame.BUTTON_RIGHT
                    self._pointers.down(_MOUSE, point, held, self._glass.is_on_the_switch(point))
            case pygame.MOUSEMOTION:
                self._pointers.move(_MOUSE, point)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                self._pointers.up(_MOUSE, point)

    def _on_finger(self, event: Event) -> None:
        finger, point = (event.touch_id, event.finger_id), self._glass.under_finger(event.x, event.y)
        match event.type:
            case pygame.FINGERDOWN:
                self._fingers[finger] = point
                self._pointers.down(finger, point, is_on_the_switch=self._glass.is_on_the_switch(point))
            case pygame.FINGERMOTION:
                self._fingers[finger] = point
                self._pointers.move(finger, point)
            case pygame.FINGERUP:
                self._fingers.pop(finger, None)
                self._last_touch = (self._clock.seconds(), point)
                self._pointers.up(finger, point, may_rest=True)

    def _is_echo(self, point: Point) -> bool:
        """Whether this click only repeats a touch, as on some Windows touchscreens."""
        lifted, place = self._last_touch
        recent = [place] if self._clock.seconds() - lifted < _ECHO_SECONDS else []
        return any(dist(point, touch) <= SLOP for touch in (*recent, *self._fingers.values()))


def key_name(event: Event) -> str:
    """A name such as `a`, `pageup`, `shift+tab` or `ctrl+v`, or "" for a key that means nothing here.

    A letter that is not Latin takes the name of its place. Command counts as Control, and Alt is the desktop's.
    """
    name = _bare_name(event)
    if not name or event.scancode in _MODIFIERS or event.mod & pygame.KMOD_ALT:
        return ""
    has_ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    return with_modifiers(name, has_ctrl, bool(event.mod & pygame.KMOD_SHIFT))


def _bare_name(event: Event) -> str:
    name = pygame.key.name(event.key).replace(" ", "")
    if name in ("[-]", "[+]"):
        return name[1]
    if name in _KEYPAD_ARROWS:
        gives_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no NumLock
        return name[1] if gives_digits else _KEYPAD_ARROWS[name]
    is_own = name and name.isascii() and (_PLACES.get(event.scancode), name) not in _SIGNS_FOR_LETTERS
    return name if is_own else _PLACES.get(event.scancode, "")
