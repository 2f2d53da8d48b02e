import random
from array import array

import pygame
import pytest
from pygame import Rect, Surface

from game.newton.drawing.assets import Font
from game.newton.drawing.glass import GLASS, INK, PALETTES, PAPER
from game.newton.host.noises import RATE, samples_of
from game.newton.host.picture import Painter, photograph
from game.newton.host.speaker import Speaker
from game.newton.host.viewport import Viewport, largest_scale
from game.newton.host.window import Window
from game.newton.ui import Paragraph
from game.newton.ui.services import Settings, Sound
from game.saves.prefs import STILL
from scenes.kit.dialogs import Wait
from tests.driver import port


def test_a_still_screen_is_not_drawn_again(newton):
    newton.wait(1)
    for _ in range(10):
        newton.clock.advance(1)
        newton.device.tick()
        assert not newton.device.draw()


def test_a_button_inverts_and_acts_only_when_the_pen_lifts_inside_it(newton):
    inside, place = newton.point("Help"), Rect(23, 317, 40, 19)
    resting = newton.pixels(place)
    newton.down(inside)
    assert newton.pixels(place) != resting
    newton.move((120, 120))
    assert newton.pixels(place) == resting
    newton.up((120, 120))
    assert newton.showing == "PlayScene" and not newton.round.moves
    newton.tap("Help", pause=0)
    assert newton.showing == "HelpSheets"


def test_text_that_does_not_fit_is_noticed(newton):
    canvas = newton.canvas
    canvas.text("Too wide", Rect(0, 0, 20, 12))
    newton.paint(Paragraph("One line too many", Font.BOLD), Rect(0, 0, 50, 12))
    canvas.text("Дмитрий\0 fits", Rect(0, 0, 200, 12))
    assert canvas.overflows == {"Too wide", "One line too many"}


@pytest.mark.parametrize(
    ("room", "case", "fill", "scale"),
    [((1920, 1000), True, False, 2), ((1366, 688), True, False, 1.625), ((3840, 2160), False, True, 5.625)],
)
def test_the_scale_is_whole_where_there_is_room(room, case, fill, scale):
    assert largest_scale(room, case, fill) == scale


def test_the_pen_lands_on_the_pixel_that_is_shown_at_any_size(newton):
    rng, canvas = random.Random(1), newton.canvas
    for x in range(GLASS.width):
        for y in range(GLASS.height):
            canvas.surface.set_at((x, y), (x, y % 256, y // 256))
    for _ in range(25):
        viewport = Viewport((rng.randint(270, 1500), rng.randint(420, 1500)), rng.random() < 0.5, rng.random() < 0.5)
        window, glass = Surface(viewport.size, depth=32), viewport.glass
        Painter(canvas).paint(window, viewport, "classic")
        for _ in range(200):
            place = rng.randrange(glass.left, glass.right), rng.randrange(glass.top, glass.bottom)
            x, low, high, _ = window.get_at(place)
            # At a fractional scale, one column of the window may straddle two of the Newton's.
            nudges = [0] if viewport.scale % 1 == 0 else [0, -0.1]
            assert (x, 256 * high + low) in [viewport.to_glass(place[0] + nudge, place[1]) for nudge in nudges]


def test_painting_only_what_changed_gives_the_whole_picture(newton):
    window, painter = Surface((390, 624), depth=32), Painter(newton.canvas)
    for target in (port("T0"), (3, 3), "Help"):
        newton.tap(target)
        painter.paint(window, Viewport((390, 624), case=False), "backlit")
    whole = photograph(newton.canvas, Settings(case=False, colours="backlit"), 1.625)
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("colours", PALETTES)
def test_each_pair_of_colours_is_exactly_two(newton, colours):
    picture = photograph(newton.canvas, Settings(case=False, colours=colours), 1.5)
    pixels = set(array("I", pygame.image.tobytes(picture, "RGBX")))
    assert {tuple(pixel.to_bytes(4, "little")[:3]) for pixel in pixels} == set(PALETTES[colours])


def test_the_window_follows_the_case_setting(newton):
    window = Window(newton.canvas, Settings(), 2, "apps/help")
    window.show(Settings())
    assert window.under_mouse((24, 42)) == (0, 0)
    window.show(Settings(case=False))
    assert window.under_mouse((479, 767)) == (239, 383)


def test_the_whole_window_is_painted_again_after_a_change_of_mode(newton, monkeypatch):
    window, forgotten = Window(newton.canvas, Settings(case=False), 1, "apps/help"), []
    monkeypatch.setattr(Painter, "forget", lambda painter: forgotten.append(painter))
    for fullscreen in (False, True, True, False):
        window.show(Settings(case=False, fullscreen=fullscreen))
    assert len(forgotten) == 2


def test_sounds_are_quiet_short_and_distinct():
    waves = [samples_of(each) for each in Sound]
    assert all(max(map(abs, wave)) < 32767 / 5 and len(wave) < 0.5 * RATE and abs(wave[-1]) < 50 for wave in waves)
    assert len({wave.tobytes() for wave in waves}) == len(Sound)


def test_the_mixer_is_open_only_around_a_sound():
    loudspeaker = Speaker()
    assert not pygame.mixer.get_init()
    loudspeaker.play(Sound.HIT, now=0)
    assert pygame.mixer.get_busy()
    loudspeaker.rest(now=60)
    assert not pygame.mixer.get_init()


def test_with_no_audio_device_the_game_is_silent_until_one_comes(monkeypatch):
    loudspeaker = Speaker()
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "none-such")
        loudspeaker.play(Sound.HIT, now=0)
    loudspeaker.play(Sound.HIT, now=1)
    assert not pygame.mixer.get_init()
    loudspeaker.play(Sound.HIT, now=6)
    assert pygame.mixer.get_busy()
    loudspeaker.rest(now=60)


def test_on_a_screen_smaller_than_the_newton_no_line_is_lost(newton):
    canvas, window = newton.canvas, Surface((480, 320), depth=32)
    viewport = Viewport(window.get_size(), case=False, fill=True)
    for x in range(16, 32):
        canvas.fill(GLASS, PAPER)
        canvas.fill(Rect(x, 0, 1, 100))
        Painter(canvas).paint(window, viewport, "classic")
        row = {window.get_at((x, 50))[:3] for x in range(viewport.glass.left, viewport.glass.right)}
        assert row == {INK, PAPER} and window.get_rect().contains(viewport.glass)


def test_a_slice_of_work_ends_at_its_deadline(newton):
    steps = []

    def slow_work():
        while True:
            newton.clock.advance(0.001)
            steps.append(None)
            yield

    newton.pad.jobs.start(newton, slow_work())
    newton.device.turn(newton, work_seconds=0.005)
    assert len(steps) == 5


def test_a_turn_shows_the_frame_before_it_saves_sounds_or_works(newton):
    order = []

    def work():
        order.append("work")
        yield

    newton.show, newton.play = lambda: order.append("show"), lambda sound: order.append("sound")
    newton.pad.jobs.start(newton, work())
    newton.down(newton.point(port("T0")))
    newton.up(newton.point(port("T0")))
    newton.saves.when_saved.append(lambda: order.append("save"))
    newton.device.turn(newton, work_seconds=0.002)
    assert order == ["show", "save", "sound", "work"]


def test_a_sleeping_newton_is_silent(newton):
    newton.pad.slide_switch()
    newton.pad.play(Sound.WIN)
    newton.frame()
    assert not newton.sounds


@pytest.mark.parametrize("is_still", [False, True])
def test_a_spinner_turns_by_itself_unless_nothing_may_move(newton, is_still):
    newton.prefs.set(STILL, is_still)
    newton.pad.navigator.cover(Wait(newton.pad, "Working"))
    looks = set()
    for _ in range(8):
        newton.wait(0.17)
        looks.add(newton.pixels(newton.scene.rect))
    assert len(looks) == (1 if is_still else 4)
