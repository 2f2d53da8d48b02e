import threading

import pygame
import pytest
from pygame import Rect

from game.newton.ui import List, PickList
from game.newton.ui.theme import shared_manager
from scenes.kit.dialogs import Notice


def list_on(newton):
    return next(each for each in newton.pad.layout().walk() if isinstance(each.node, List))


@pytest.fixture
def open_list(newton):
    def open_list(length, current=0):
        picks, names = [], [f"<b>Row</b> {row}" for row in range(length)]
        newton.pad.navigator.cover(PickList(newton.pad, (40, 20), names, current, picks.append))
        newton.frame()
        return list_on(newton), picks

    return open_list


def by_wheel(newton, rows):
    newton.send(pygame.MOUSEWHEEL, y=-rows.node.count)


def by_dragging_the_rows(newton, rows):
    for _ in range(rows.node.count // 13):
        newton.drag(rows.children[-1].rect, rows.children[0].rect)


def by_dragging_the_bar(newton, rows):
    x = rows.rect.right - 6
    newton.stroke([(x, y) for y in range(rows.rect.top + 3, rows.rect.bottom + 9, 7)])


def by_tapping_the_bar(newton, rows):
    newton.tap(Rect(rows.rect.right - 6, rows.rect.bottom - 2, 1, 1))


def by_the_strip(newton, rows):
    newton.tap(*["Down"] * (rows.node.count // 13))


def by_the_end_key(newton, rows):
    newton.key("end")


@pytest.mark.parametrize("length", [16, 70, 1200])
@pytest.mark.parametrize(
    "scroll", [by_wheel, by_dragging_the_rows, by_dragging_the_bar, by_tapping_the_bar, by_the_strip, by_the_end_key]
)
def test_the_last_row_of_any_list_can_be_reached_and_picked(newton, open_list, scroll, length):
    rows, picks = open_list(length)
    scroll(newton, rows)
    last = rows.children[-1].rect
    shown = newton.pixels(last.move_to(width=last.width - 30, left=last.left + 16))
    assert not picks
    newton.tap(last)
    assert picks == [length - 1]
    open_list(length, current=length - 1)
    assert newton.pixels(last.move_to(width=last.width - 30, left=last.left + 16)) == shown


def test_the_arrows_scroll_a_list_under_the_cursor(newton, open_list):
    _, picks = open_list(40, current=20)
    newton.key("down", *["down"] * 15, *["up"] * 30, "return")
    assert picks == [5]


@pytest.mark.parametrize("before", [(), ("home",)])
def test_return_picks_the_current_row_in_view_or_not(newton, open_list, before):
    _, picks = open_list(40, current=33)
    newton.key(*before, "return")
    assert picks == [33]


def test_a_tap_that_slips_over_a_rows_edge_picks_the_row_where_it_began(newton, open_list):
    rows, picks = open_list(3)
    x, y = rows.children[1].rect.midbottom
    newton.stroke([(x, y - 2), (x, y + 2)], seconds=0.1)
    assert picks == [1]


def test_resting_on_the_bar_only_scrolls(newton, open_list):
    rows, _ = open_list(40)
    newton.hold(rows.node.bar(rows.rect))
    assert newton.showing == "PickList" and list_on(newton).children[0].node.label != "<b>Row</b> 0"


def test_return_picks_nothing_in_a_list_that_has_no_current_row(newton, open_list):
    _, picks = open_list(3, current=-1)
    newton.key("return")
    assert not picks


def test_a_row_inverts_under_the_pen_and_is_not_picked_if_the_pen_leaves_the_list(newton, open_list):
    rows, picks = open_list(3)
    row = rows.children[1].rect
    resting = newton.pixels(row)
    newton.down(row.center)
    assert newton.pixels(row) != resting
    newton.up((230, 200))
    assert newton.pixels(row) == resting and not picks


@pytest.mark.parametrize("label", ["P3", "change"])
def test_a_drag_that_starts_on_a_rows_button_scrolls_and_presses_nothing(newton, label):
    for number in range(20):
        newton.household.add(f"P{number}")
    newton.tap("Names")
    x, y = newton.rects_of(label)[4 * (label == "change")].center
    first = list_on(newton).children[0].children[0].node.label
    newton.stroke([(x, y), (x, y - 8), (x, y)])  # it ends where it began, on the same button
    newton.stroke([(x, y), (x, y - 20), (x, y - 42)])
    assert (first, list_on(newton).children[0].children[0].node.label) == ("Player 1", "P1")
    assert newton.showing == "Names" and not newton.household.current.name


def test_a_notice_too_long_for_the_screen_scrolls(newton):
    newton.pad.navigator.cover(Notice(newton.pad, " ".join(f"word{number}" for number in range(400))))
    start = newton.pixels()
    newton.key("down")
    assert newton.pixels() != start and "word399" not in newton.words
    newton.key("end", "pagedown")
    assert "word399" in newton.words and not newton.pad.banner


def test_the_entry_line_starts_no_thread_and_never_reads_the_real_mouse(launch, monkeypatch):
    shared_manager.cache_clear()
    monkeypatch.delattr(threading.Thread, "start")
    monkeypatch.setattr(pygame.mouse, "get_pos", None)
    newton = launch()
    newton.tap("Find", "Code")
    newton.type("AB")
    assert newton.scene.entry.text == "AB"
