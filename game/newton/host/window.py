"""The desktop's window."""

import os
import sys

import pygame

from ..drawing.assets import Assets
from ..drawing.canvas import Canvas
from ..drawing.glass import PAPER, Point
from ..ui.services import Settings
from .picture import Painter
from .viewport import Viewport, device_size, is_on_the_switch, largest_scale, scaled

_ROOM_FOR_BARS = 80  # the title bar and the task bar, at the least
_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first click on an unfocused window is lost
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or KDE turns its effects off
}
_CLASS = "newton-blackbox"  # matches the .desktop file


class NoDisplay(Exception):
    pass


class NoGraphicsDriver(Exception):
    """SDL can draw on Wayland only through EGL."""


def start_pygame(headless: bool) -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = _CLASS  # over pygame's own
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    elif sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("XDG_RUNTIME_DIR", "/nonexistent")  # or Wayland's library prints a complaint
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay  # SDL falls back to these without a word
    if driver == "x11":  # saves some 80 MiB, but Wayland can't do without acceleration
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if driver == "wayland":
        _check_egl()
    if headless:
        pygame.display.set_mode((1, 1))  # pygame-gui converts its text to a display's format
    pygame.font.init()


def _check_egl() -> None:
    """Try an OpenGL window, which without EGL fails cleanly where ours would crash the process."""
    try:
        pygame.Window(size=(1, 1), hidden=True, opengl=True).destroy()
    except RuntimeError as error:
        from ctypes.util import find_library

        if "EGL" in str(error) or not find_library("EGL"):
            raise NoGraphicsDriver from error


def opening_scale(desktop: Point, case: bool) -> float:
    """The largest scale that clears the desktop's bars, which grow with a dense screen's scaling."""
    width, height = desktop
    return max(1, largest_scale((width, height - max(_ROOM_FOR_BARS, height // 11)), case))


class Window:
    def __init__(self, canvas: Canvas, settings: Settings, scale: float | None, icon: str) -> None:
        self._case, self._fullscreen = settings.case, False
        self._painter = Painter(canvas)
        if scale is None:
            scale = opening_scale(pygame.display.get_desktop_sizes()[0], settings.case)
        size = scaled(device_size(settings.case), scale)
        self._window = pygame.Window(settings.title, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = device_size(case=False)
        self._window.set_icon(program_icon(canvas.assets, icon, scale=2))
        self._opening_size = size
        self._windowed_size: Point | None = None  # to come back to
        self._viewport = Viewport(size, settings.case)
        pygame.key.set_repeat(350, 70)
        self._takes_text: bool | None = None

    def repaint(self) -> None:
        self._painter.forget()

    def take_text(self, is_wanted: bool) -> None:
        """Start or stop taking text. While it is taken, an input method may swallow the shortcuts."""
        if is_wanted != self._takes_text:
            self._takes_text = is_wanted
            (pygame.key.start_text_input if is_wanted else pygame.key.stop_text_input)()

    def show(self, settings: Settings, is_asleep: bool = False) -> None:
        self._follow(settings)
        surface = self._window.get_surface()
        # A fraction is used as asked for; only a window that the player has resized snaps to whole pixels.
        fill = self._fullscreen or self._window.size == self._opening_size
        self._viewport = Viewport(surface.get_size(), self._case and not self._fullscreen, fill)
        self._painter.paint(surface, self._viewport, settings.colours, is_asleep)
        self._window.flip()

    def _follow(self, settings: Settings) -> None:
        if settings.title != self._window.title:
            self._window.title = settings.title
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            if settings.fullscreen:
                self._enter_fullscreen()
            else:
                self._leave_fullscreen()
            self.repaint()  # SDL hands out a blank surface now, even if its size is the same
        if settings.case != self._case and not self._fullscreen:
            scale = largest_scale(self._window.size, self._case, self._window.size == self._opening_size)
            self._case = settings.case
            self._window.size = self._opening_size = scaled(device_size(settings.case), scale)
            self.repaint()

    def _enter_fullscreen(self) -> None:
        desktops = pygame.display.get_desktop_sizes()
        self._window.minimum_size = (1, 1)  # the desktop may be smaller than the Newton
        if pygame.display.get_driver() == "x11" and len(desktops) == 1:
            # With no window manager, as in a kiosk, nobody else would enlarge the window.
            self._windowed_size = self._window.size
            self._window.position, self._window.size = (0, 0), desktops[0]
        self._window.set_fullscreen(desktop=True)

    def _leave_fullscreen(self) -> None:
        self._window.set_windowed()
        self._window.minimum_size = device_size(case=False)
        if self._windowed_size:
            self._window.size, self._window.position = self._windowed_size, pygame.WINDOWPOS_CENTERED

    def under_mouse(self, position: Point) -> Point:
        density = self._viewport.size[0] / self._window.size[0]  # 2 on a Retina screen
        return self._viewport.to_glass(position[0] * density, position[1] * density)

    def is_on_the_switch(self, point: Point) -> bool:
        return self._viewport.case and is_on_the_switch(point)

    def under_finger(self, x: float, y: float) -> Point:
        """The Newton's pixel under a finger, which comes as fractions of the window."""
        return self._viewport.to_glass(x * self._viewport.size[0], y * self._viewport.size[1])


def program_icon(assets: Assets, name: str, scale: int) -> pygame.Surface:
    icon = pygame.Surface((32, 32), depth=32)
    icon.fill(PAPER)
    sprite = assets.sprite(name)
    icon.blit(sprite, sprite.get_rect(center=(16, 16)))
    return pygame.transform.scale_by(icon, scale)
