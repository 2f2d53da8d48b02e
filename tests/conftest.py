import gc
from functools import cache
from gettext import NullTranslations

import pytest

from game.newton.drawing import assets
from game.newton.host.window import start_pygame
from game.newton.ui.language import speak
from game.solver.lgame.table import solved
from scenes.apps.lgame import program
from scenes.rays.new_game.dealer import Dealer
from tests.driver import Driver, code_of, port
from tests.helpers.backups import back_up, two_players
from tests.helpers.hosts import Desktop, Tabs
from tests.helpers.remembered import remember_answers
from tests.helpers.storage import Storage


def pytest_configure():
    gc.disable()  # until each test has ended: the solver makes many small things, and few circles


def pytest_runtest_logfinish():
    """Frees the test's Newtons. What outlasts a test stays, so later collections needn't visit it."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _pygame():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        start_pygame(headless=True)
        patch.setattr(assets, "Assets", cache(assets.Assets))  # so that Newtons share their fonts and sprites
        yield


@pytest.fixture
def launch(request):
    """Starts a Newton with some flags. All that one test starts share a store: `tmp_path` if it asks for that."""
    shared = request.getfixturevalue("tmp_path") if "tmp_path" in request.fixturenames else Storage()

    started = []

    def start(*flags, folder=shared, **options):
        for earlier in started:
            earlier.saves.go()
        started.append(Driver(folder, *flags, **options))
        return started[-1]

    return start


@pytest.fixture(params=[Desktop, Tabs])
def host(request, tmp_path):
    """Opens several copies of the Newton on one set of saves: windows on a desktop, or tabs."""
    return request.param(tmp_path)


@pytest.fixture
def newton(launch):
    """In a game of Black Box, with the driver's BALLS hidden."""
    return launch("--code", code_of())


@pytest.fixture
def patch():
    """For the fixtures that save time, so that `monkeypatch` is a sign of a test's own patches."""
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.fixture
def real_work():
    """Ask for this, and the Newton composes ahead and works out every answer afresh. So it does with `monkeypatch`."""


@pytest.fixture
def composing_ahead():
    """Ask for this, and the Newton composes ahead."""


@pytest.fixture(autouse=True)
def _spare_the_solver(request, patch):
    if {"real_work", "monkeypatch"} & {*request.fixturenames}:  # a patch may change the answers
        return
    remember_answers(patch)
    if "composing_ahead" not in request.fixturenames:  # a puzzle is then composed when it is asked for
        patch.setattr(Dealer, "prepare", lambda *_: None)
        patch.setattr(Dealer, "prepare_next", lambda *_: None)


@pytest.fixture(autouse=True)
def _solve_the_l_game_once(patch):
    def solve():
        yield
        return solved()

    patch.setattr(program, "solve", solve)


@pytest.fixture
def against(launch):
    """Starts an L game."""

    def start(opponent, *more):
        newton = launch("--game", "lgame")
        newton.tap(
            *(["For Two", *more, "Play"] if opponent == "Another person" else ["Against", opponent, *more, "New Game"])
        )
        return newton

    return start


@pytest.fixture(autouse=True)
def _english_again():
    yield
    speak(NullTranslations())


@pytest.fixture(scope="module")
def zipped():
    return back_up(two_players())


@pytest.fixture
def cy(launch):
    newton = launch("--player", "Cy", "--code", code_of([(5, 5)]))
    newton.tap(port("L1"), port("L2"), "Find", "Close")
    return newton
