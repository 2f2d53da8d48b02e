"""Other keyboards, other scripts, other screens, and eyes that want nothing to move."""

import sys
from unicodedata import category

import pygame
import pytest

from game.newton.drawing import INK
from game.newton.drawing.glass import GLASS
from game.newton.host.window import Window
from game.rules import parse_code
from game.rules.grid import number_of
from tests.driver import BALLS, port


@pytest.mark.parametrize(
    ("sign", "place"), [("1", pygame.KSCAN_1), ("3", pygame.KSCAN_3), (";", pygame.KSCAN_SEMICOLON)]
)
def test_plus_is_large_type_on_swiss_hungarian_and_japanese_keyboards(newton, sign, place):
    newton.hit_key(ord(sign), place, pygame.KMOD_LSHIFT)
    assert newton.showing == "LargeType"


def test_a_french_three_still_chooses_three_balls(launch):
    newton = launch()
    newton.hit_key(ord("3"), pygame.KSCAN_3, pygame.KMOD_LSHIFT)
    assert newton.scene.setup.balls == 3


@pytest.mark.parametrize("sign", "/;")
def test_give_up_has_its_key_under_hebrew_and_greek(newton, sign):
    newton.hit_key(ord(sign), pygame.KSCAN_Q)
    assert "Give up" in newton.words


@pytest.mark.parametrize(
    ("height", "scaling"), [(768, 1), (1080, 1.5), (1440, 1.5), (2160, 1.5), (2160, 2), (2160, 2.5)]
)
def test_the_window_fits_above_a_windows_task_bar(newton, monkeypatch, height, scaling):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(16 * height // 9, height)])
    window = Window(newton.canvas, newton.shell.settings, None, "apps/help")._window
    size = window.size
    window.destroy()
    assert height / 2 < size[1] <= height - (48 + 31) * scaling  # the task bar and the title bar


def test_a_code_opens_with_any_dash():
    dashes = [letter for letter in map(chr, range(sys.maxunicode)) if category(letter) == "Pd"]
    for dash in [*dashes, "\u2212", "\u2053", "\u30fc"]:
        assert parse_code(f"Try 9EGH9{dash}Q7Q64 today").layout.balls == set(BALLS), ascii(dash)


@pytest.mark.parametrize("mark", ["\ufe0f", "\u034f", "\u0301"])
def test_a_mark_with_no_width_is_kept_in_a_name_and_is_none_by_itself(newton, mark):
    newton.tap("Names", "Players", "Add a Player")
    newton.type(mark)
    newton.tap("Add")
    assert "Write a name first." in newton.words
    newton.key("home")
    newton.type("\u2764")
    newton.key("end", "left", "delete")
    newton.type(mark)
    newton.tap("Add", "Names")
    assert newton.household.members[-1].name == f"\u2764{mark}"


def test_names_in_scripts_that_the_fonts_lack_can_be_told_apart(launch):
    names = ["李明", "王芳", "さくら", "はるか", "김민수", "이서연", "مريم", "فاطم", "\U0001f600", "\U0001f60e"]
    for name in names:
        newton = launch("--player", name)
    newton.tap("Names")
    rows = [each.rect.inflate(-40, -4) for each in newton.buttons if each.node.label in names]
    assert len({newton.pixels(row) for row in rows}) == len(names)
    for place in range(len(names)):
        newton.tap(newton.rects_of("change")[place], "Close")
    assert [member.name for member in launch().household.members] == names


def pictures_during(newton, seconds):
    """Of all but the title, where the clock runs."""
    below_the_title, seen = GLASS.move(0, 19).clip(GLASS).move_to(height=296), set()
    for _ in range(round(seconds / 0.05)):
        newton.wait(0.05)
        seen.add(newton.pixels(below_the_title))
    return len(seen)


@pytest.mark.parametrize("is_still", [False, True])
def test_one_preference_stills_every_animation_and_flash(newton, is_still):
    newton.tap("Extras", "Prefs", *["No animations or flashing"] * is_still, "Close", port("T0"), *BALLS)
    counts = []
    for lead_up, target in [
        ([], port("T0")),
        ([], "Guess"),
        ([], "Extras"),
        (["Close", "Close"], "Teach Me"),
    ]:
        newton.tap(*lead_up)
        newton.tap(target, pause=0)
        counts.append(pictures_during(newton, 1))
    newton.tap("Extras", "L Game", "New Game")
    newton.drag((0, 2), (2, 2), (2, 3))
    newton.tap("Done", pause=0)
    counts.append(pictures_during(newton, 1))
    assert all((count == 1) == is_still for count in counts), counts


def test_a_wins_sparkles_do_not_draw_over_names(newton):
    newton.tap(*BALLS)
    newton.tap("Guess", "Names", pause=0.05)
    assert pictures_during(newton, 0.5) == 1


@pytest.mark.parametrize("size", [11, 13, 17, 19, 27])
def test_a_u_turn_is_a_lighter_grey_than_a_hit_and_darker_than_a_pair(newton, size):
    def ink(name):
        sprite = newton.canvas.assets.sprite(f"pieces-{size}/{name}").convert()
        return pygame.mask.from_threshold(sprite, INK, (1, 1, 1)).count()

    assert ink("hollow") < ink("reflect") < ink("hit")


def test_edge_squares_are_numbered_anticlockwise_from_the_top_left_and_keep_their_numbers(newton):
    plain = newton.pixels(port("L0"))
    newton.tap("Extras", "Prefs", "Number the edge squares", "Close")
    assert [number_of(port(name), 5, 8) for name in ("L0", "L4", "B0", "R4", "R0", "T7", "T0")] == [
        1,
        5,
        6,
        14,
        18,
        19,
        26,
    ]
    faces = {newton.pixels(each) for each in newton.round.setup.ports}
    assert len(faces) == 32 and plain not in faces
    doorstep = newton.pixels((0, 2))
    newton.tap(port("T2"))
    assert newton.pixels((0, 2)) != doorstep
