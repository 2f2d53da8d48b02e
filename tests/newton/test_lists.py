import threading

import pygame
import pytest
from pygame import Rect

from game.newton.ui.lists import PickList
from game.newton.ui.widgets.manager import shared_manager
from scenes.kit.dialogs import Notice


@pytest.fixture
def open_list(newton, monkeypatch):
    monkeypatch.setattr(pygame.mouse, "get_pos", None)  # pygame-gui must never read the real mouse

    def open_list(length, current=0):
        picks, names = [], [f"<b>Row</b> {row}" for row in range(length)]
        newton.pad.navigator.cover(PickList(newton.pad, (40, 20), names, current, picks.append))
        newton.frame()
        return newton.scene.rows, picks

    return open_list


def by_wheel(newton, rows):
    newton.send(pygame.MOUSEWHEEL, y=-len(rows.rows))


def by_dragging_the_rows(newton, rows):
    for _ in range(len(rows.rows) // 13):
        newton.drag(rows.stops()[-1], rows.stops()[0])


def by_dragging_the_bar(newton, rows):
    x = rows.rect.right - 6
    newton.stroke([(x, y) for y in range(rows.rect.top + 3, rows.rect.bottom + 9, 7)])


def by_tapping_the_bar(newton, rows):
    newton.tap(*[Rect(rows.rect.right - 6, rows.rect.bottom - 2, 1, 1)] * (len(rows.rows) // 13))


def by_the_strip(newton, rows):
    newton.tap(*["Down"] * (len(rows.rows) // 13))


def by_the_end_key(newton, rows):
    newton.key("end")


@pytest.mark.parametrize("length", [16, 70, 1200])
@pytest.mark.parametrize(
    "scroll", [by_wheel, by_dragging_the_rows, by_dragging_the_bar, by_tapping_the_bar, by_the_strip, by_the_end_key]
)
def test_the_last_row_of_any_list_can_be_reached_and_picked(newton, open_list, scroll, length):
    rows, picks = open_list(length)
    scroll(newton, rows)
    last = rows.stops()[-1]
    shown = newton.pixels(last.move_to(width=last.width - 30, left=last.left + 16))
    assert not picks
    newton.tap(last)
    assert picks == [length - 1]
    rows, _ = open_list(length, current=length - 1)
    assert newton.pixels(last.move_to(width=last.width - 30, left=last.left + 16)) == shown


def test_the_arrows_scroll_a_list_under_the_cursor(newton, open_list):
    _, picks = open_list(40, current=20)
    newton.key("down", *["down"] * 15, *["up"] * 30, "return")
    assert picks == [5]


def test_return_picks_the_current_row(newton, open_list):
    _, picks = open_list(40, current=33)
    newton.key("return")
    assert picks == [33]


def test_a_row_inverts_under_the_pen_and_is_not_picked_if_the_pen_leaves_the_list(newton, open_list):
    rows, picks = open_list(3)
    row = rows.stops()[1]
    resting = newton.pixels(row)
    newton.down(row.center)
    assert newton.pixels(row) != resting
    newton.up((230, 200))
    assert newton.pixels(row) == resting and not picks


def test_a_notice_too_long_for_the_screen_scrolls(newton):
    newton.pad.navigator.cover(Notice(newton.pad, " ".join(f"word{number}" for number in range(400))))
    start = newton.pixels()
    newton.key("down")
    assert newton.pixels() != start
    newton.key("end")
    (text,) = newton.scene.fields()
    assert "word399" in text.rows[-1] and text.row_rect(len(text.rows) - 1)


def test_the_widgets_start_no_thread(launch, monkeypatch):
    shared_manager.cache_clear()
    monkeypatch.delattr(threading.Thread, "start")
    newton = launch()
    newton.tap("Find")
    newton.type("AB")
    assert newton.scene.entry.text == "AB"
