"""From an event on SDL's queue, through the real loop, to the window's pixels and the speaker."""

import os

import pygame
import pytest
from pygame import Event

from game.newton.drawing.glass import GLASS
from game.newton.host.loop import Loop
from game.newton.host.noises import samples_of
from game.newton.host.speaker import Speaker
from game.newton.host.window import Window
from game.newton.ui.services import Sound
from game.saves.prefs import SHOW_CASE
from tests.driver import port

SCALE = 2


class Desktop:
    def __init__(self, newton):
        newton.prefs.set(SHOW_CASE, False)
        self.newton, device = newton, newton.device
        window = Window(newton.canvas, newton.shell.settings, SCALE, "apps/help")
        self.window, self.loop = window._window, Loop(device, window, Speaker(), iter(()))
        pygame.event.clear()
        newton.pad.is_stale = True
        self.loop.turn()

    def post(self, *events):
        for event in events:
            pygame.event.post(event)
        self.newton.clock.advance(0.5)
        return self.loop.turn()

    def click(self, target):
        position = [SCALE * each for each in self.newton.point(target)]
        self.post(*(Event(kind, pos=position, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))

    def pixels(self):
        return pygame.image.tobytes(pygame.transform.scale(self.window.get_surface(), GLASS.size), "RGB")


@pytest.fixture
def desktop(newton):
    desktop = Desktop(newton)
    yield desktop
    desktop.window.destroy()
    pygame.mixer.quit()


def test_a_click_reaches_the_window_and_the_speaker_in_one_turn(desktop, newton):
    before = desktop.pixels()
    desktop.click(port("T2"))
    assert newton.round.fired == (port("T2"),)
    assert before != desktop.pixels() == newton.pixels()
    assert pygame.mixer.Channel(0).get_sound().get_raw() == samples_of(Sound.HIT).tobytes()


def test_a_finger_lands_on_its_square(desktop, newton):
    x, y = newton.point((5, 2))
    place = {"touch_id": 3, "finger_id": 1, "x": x / GLASS.width, "y": y / GLASS.height}
    desktop.post(Event(pygame.FINGERDOWN, **place), Event(pygame.FINGERUP, **place))
    assert newton.round.balls == {(5, 2)}


def test_the_window_has_our_class_and_the_open_apps_title(desktop):
    assert (desktop.window.title, os.environ["SDL_VIDEO_X11_WMCLASS"]) == ("Black Box", "newton-blackbox")
    desktop.click("Extras")
    desktop.click("Ricochet")
    assert desktop.window.title == "Ricochet"


def test_text_is_taken_only_while_there_is_a_line_to_type_on(desktop, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    for target in ("Find", "Keys", "q", "Close"):
        desktop.click(target)
    assert calls == ["start", "stop"]


def test_an_uncovered_window_is_painted_again(desktop):
    before = desktop.pixels()
    desktop.window.get_surface().fill("red")
    desktop.post(Event(pygame.WINDOWEXPOSED))
    assert desktop.pixels() == before


def test_the_loop_does_the_waiting_work_and_then_sleeps(desktop, newton):
    desktop.click("Dates")
    desktop.click("Play")
    sleeps = [desktop.post() for _ in range(50)]
    assert newton.scene.sitting.saved.day and sleeps[-1] > 0.02


def test_closing_the_window_powers_off(desktop, newton):
    desktop.post(Event(pygame.QUIT))
    assert not newton.pad.is_on


def test_full_screen_lets_go_of_the_least_size(desktop, newton):
    for least in ((1, 1), GLASS.size):
        newton.key("f11")
        newton.pad.is_stale = True
        desktop.post()
        assert desktop.window.minimum_size == least


def test_the_mixer_is_closed_after_a_quiet_spell(desktop, newton):
    desktop.click(port("T2"))
    newton.clock.advance(60)
    desktop.post()
    assert not pygame.mixer.get_init()


def test_a_minimised_window_is_not_drawn_until_it_is_restored(desktop, newton):
    desktop.click(port("T2"))
    before = desktop.pixels()
    newton.clock.advance(2)
    desktop.post(Event(pygame.WINDOWMINIMIZED))
    assert desktop.pixels() == before
    desktop.post(Event(pygame.WINDOWRESTORED))
    assert desktop.pixels() != before  # the clock had moved on


def test_a_move_is_written_on_the_turn_that_shows_it(desktop, tmp_path):
    desktop.click(port("T0"))
    assert b"fire T0" in (tmp_path / "newton.db").read_bytes()
