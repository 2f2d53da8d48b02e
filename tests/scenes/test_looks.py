import pygame
import pytest
from pygame import Rect

from game.newton.drawing import INK, PANEL, PAPER
from game.newton.drawing.glass import PALETTES
from game.newton.host.picture import photograph
from game.rules import RICOCHET
from game.saves.prefs import NUMBERS, STILL
from tests.driver import BALLS, code_of, port


def ink_in(newton, rect):
    return pygame.mask.from_threshold(newton.canvas.surface.subsurface(rect), INK, (1, 1, 1)).count()


def test_the_dark_screen_is_light_on_dark_and_so_is_its_strip(launch):
    newton = launch("--bare")
    newton.tap("Extras", "Prefs", "Screen", "Light on dark", "Close")
    picture, (light, dark) = photograph(newton.canvas, newton.shell.settings), PALETTES["dark"]
    assert picture.get_at((1, 1))[:3] == picture.get_at((1, 382))[:3] == dark and sum(dark) < sum(light)


def test_bold_has_solid_grid_lines_and_heavier_symbols(newton):
    newton.tap(port("T0"))
    line, marker = newton.square((3, 3)).move_to(height=1), newton.square(port("T0"))
    before = ink_in(newton, line), ink_in(newton, marker)
    newton.tap("Extras", "Prefs", "Bold lines and symbols", "Close")
    assert before[0] < ink_in(newton, line) == line.width and ink_in(newton, marker) > 1.3 * before[1]


def test_a_hold_on_the_panel_shows_just_its_words_in_large_type(newton):
    newton.tap(port("T2"))
    newton.hold(Rect(100, PANEL.y + 8, 40, 10))
    assert newton.showing == "LargeType" and newton.words.startswith("That ray hit a ball.")
    newton.tap(Rect(100, 200, 2, 2))
    assert newton.showing == "PlayScene"


def read_to_the_end(newton):
    pages = []
    while newton.showing == "LargeType":
        pages.append(newton.words)
        newton.tap(Rect(100, 200, 2, 2))
    return " ".join(" ".join(pages).split())


@pytest.mark.parametrize(
    ("way", "words"),
    [
        (["Help"], "Place a ball wherever you think one is"),
        (["Extras", "Prefs"], "Sound: on"),
        (["Extras", "Prefs"], "Bold lines and symbols: off"),
        (["Extras"], "[Power Off]"),
        (["Give Up"], "[Give Up]"),
        (["Give Up", "Give Up"], "You gave up. 0/4 found"),
        (["Names"], "2 balls · - · - · -"),
    ],
)
def test_a_key_shows_any_sheet_or_slip_in_large_type(newton, way, words):
    newton.tap(*way)
    below = newton.scene
    newton.hit_key(pygame.K_PLUS, 0)
    assert words in read_to_the_end(newton) and newton.scene is below


def test_large_type_reads_a_picker_before_what_it_heads(newton):
    newton.tap("Names")
    newton.hit_key(pygame.K_PLUS, 0)
    words = read_to_the_end(newton)
    assert words.index("2 balls") < words.index("Best five with") < words.index("No record yet")


def test_with_ctrl_it_works_where_letters_are_typed(newton):
    newton.tap("Find")
    newton.hit_key(pygame.K_EQUALS, 0, pygame.KMOD_CTRL)
    assert "Find" in read_to_the_end(newton) and newton.scene.entry.text == ""


@pytest.mark.parametrize("setting", ["Number the edge squares", "Screen"])
def test_a_hold_on_a_setting_reads_it_and_changes_nothing(newton, setting):
    newton.tap("Extras", "Prefs")
    before = newton.pixels()
    newton.hold(setting)
    assert setting in read_to_the_end(newton) and newton.pixels() == before


def test_a_slip_slices_no_lettering(launch):
    newton, above_the_slip = launch(), Rect(0, 0, 240, 19)
    assert ink_in(newton, above_the_slip)
    newton.tap("Find")
    assert not ink_in(newton, above_the_slip)


def test_an_open_list_leaves_its_label_in_view(launch):
    newton = launch()
    newton.tap("Custom...")
    label = newton.rects_of("Rows")[0].move_to(width=44)
    before = newton.pixels(label)
    newton.tap("Rows")
    assert newton.showing == "PickList" and ink_in(newton, label) and newton.pixels(label) == before


def test_highlighted_neighbours_stay_apart(newton):
    newton.tap(port("T0"), port("T1"), "Assist", "Assist", "More")
    first = newton.square(port("T1"))
    assert newton.canvas.surface.get_at(first.move(1, 1).topleft)[:3] == INK
    assert newton.pixels(Rect(first.right - 1, first.y, 2, first.height)) == bytes(PAPER) * 2 * first.height


@pytest.mark.parametrize(("rows", "cols"), [(10, 10), (16, 10), (10, 16)])
def test_lamps_stand_apart_and_the_latest_has_a_pointer(launch, rows, cols):
    newton = launch("--code", code_of([(0, 0), (0, 3)], rows, cols, RICOCHET))
    below = newton.square((0, 3))
    bare = ink_in(newton, below)
    newton.tap(port("T3"))
    assert ink_in(newton, below) > bare and newton.square(port("T3")).width >= 13
    newton.tap(port("T0"))
    assert ink_in(newton, below) == bare


@pytest.mark.parametrize("name", ["L4", "R4"])
def test_a_tick_beside_the_widest_board_is_whole(launch, name):
    newton = launch("--code", code_of([(1, 1)], 16, 16))
    newton.tap(port(name))
    margin = Rect(0 if name == "L4" else 236, newton.square(port(name)).y, 4, 13)
    tick = pygame.mask.from_surface(newton.canvas.assets.sprite("parts/agrees-narrow"))
    assert ink_in(newton, margin) == tick.count() > 0
    newton.tap("Extras", "Prefs", "Tick the markers that my layout explains", "Close")
    assert not ink_in(newton, margin)


def test_a_box_leaves_a_small_lamps_symbol_clear(launch):
    newton = launch("--code", code_of([(1, 1), (9, 9)], 16, 10, RICOCHET))
    newton.tap(port("L0"), (5, 5))
    symbol = Rect(0, 0, 7, 7).move_to(center=newton.square(port("T0")).center)
    before = newton.pixels(symbol)
    newton.tap("Check")
    assert "this lamp" in newton.words and newton.pixels(symbol) == before


@pytest.mark.parametrize("lit_by", ["Check", port("T2")])
def test_a_highlighted_solid_lamp_is_still_a_black_disc_on_paper(launch, lit_by):
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.prefs.set(STILL, True)
    newton.tap(port("T2"), port("T0"), (7, 7))
    square = newton.square(port("T2"))
    plain, (x, y) = newton.pixels(square), square.center
    newton.tap(lit_by)
    assert newton.pixels(square) != plain
    assert [newton.canvas.surface.get_at((x + step, y + step))[:3] for step in (0, 3, 7)] == [INK, INK, PAPER]


def test_the_latest_lamps_number_is_whole(launch):
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.prefs.set(NUMBERS, True)
    x, y = newton.point(port("T2"))
    tag = Rect(0, 0, 9, 7).move_to(center=(x, y + 13))
    newton.tap(port("T2"))
    newton.canvas.invert(tag)
    latest = newton.pixels(tag)
    newton.tap(port("T7"))
    assert newton.pixels(tag) == latest


@pytest.mark.parametrize("ending", [[(0, 0), "Check", "Check"], ["Give Up", "Give Up"]])
def test_a_lost_game_is_never_titled_as_all_found(launch, ending):
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.tap(*BALLS, *ending)
    assert newton.round.is_over and "4 of 4" not in newton.words


@pytest.mark.parametrize(
    ("way", "row"),
    [
        (("Extras", "Prefs", "Language"), "Fran\xe7ais"),
        (("Extras",), "Power Off"),
        (("Give Up", "Give Up", "Names", "Recent Games"), "Black Box: 4 balls"),
    ],
)
def test_a_hold_on_any_list_reads_it_and_picks_nothing(newton, way, row):
    newton.tap(port("T0"), *way)
    scene, before = newton.scene, newton.labels
    newton.hold(row)
    assert row in read_to_the_end(newton) and newton.scene is scene and newton.labels == before


def test_a_slow_press_on_a_plain_button_presses_it(newton):
    newton.hold("Help")
    assert newton.showing == "HelpSheets"
