"""A phone's own habits, against a fake page."""

from functools import partial

import pytest

from game.newton.ui import Button
from tests.browser import Browser
from tests.driver import code_of, port
from tests.tour import WALKS


@pytest.fixture
def web():
    web = Browser()
    web.event("link", code_of())
    web.wait(4)
    return web


def test_back_shuts_a_list_a_slip_help_and_then_the_game():
    web = Browser()
    assert web.calls["keep_history"] == [(0,)]
    web.tap("New Game", "Help", "Extras", "Prefs", "Screen")
    seen = [(web.showing, *web.calls["keep_history"][-1])]
    for _ in range(3):
        web.event("back")
        seen.append((web.showing, *web.calls["keep_history"][-1]))
    assert seen == [("PickList", 4), ("PrefsSlip", 3), ("HelpSheets", 2), ("PlayScene", 1)]
    web.event("back")
    assert web.showing != "PlayScene"


@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_but_a_first_one_has_something_for_back_to_do(launch, walk):
    for newton, name in walk(partial(launch)):
        closes = any(isinstance(each, Button) and each.key == "escape" for each, _ in newton.device.controls)
        assert closes or newton.scene.is_first or newton.showing == "PickList", name


def test_the_screen_stays_on_while_the_clock_runs_for_five_minutes_after_a_touch(web):
    assert not web.calls["keep_awake"]
    web.tap(port("T0"))
    web.clock.advance(295)
    web.frame()
    assert web.calls["keep_awake"] == [(True,)]
    web.wait(6)
    assert web.calls["keep_awake"][1:] == [(False,)]
    web.tap((3, 3), "Help")
    assert web.calls["keep_awake"][2:] == [(True,), (False,)]
