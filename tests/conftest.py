from gettext import NullTranslations

import pytest

from game.newton.host.window import start_pygame
from game.newton.ui.language import speak
from game.saves.disk import writer
from game.solver.lgame.table import solved
from scenes.apps.lgame import program
from tests.driver import Driver, code_of
from tests.memory_store import MemoryStore


@pytest.fixture(scope="session", autouse=True)
def _pygame():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        start_pygame(headless=True)
        yield


@pytest.fixture(autouse=True)
def _impatient_writer(monkeypatch):
    monkeypatch.setattr(writer, "_PATIENCE_SECONDS", 0)


@pytest.fixture
def launch(request):
    """Starts a Newton with some flags. All that one test starts share a store: `tmp_path` if it asks for that."""
    started = []
    shared = request.getfixturevalue("tmp_path") if "tmp_path" in request.fixturenames else MemoryStore()

    def start(*flags, folder=shared, **options):
        for earlier in started:
            earlier.files.flush()
        started.append(Driver(folder, *flags, **options))
        return started[-1]

    yield start
    for driver in started:
        driver.files.flush()


@pytest.fixture
def newton(launch):
    """In a game of Black Box, with the driver's BALLS hidden."""
    return launch("--code", code_of())


@pytest.fixture(autouse=True)
def _solve_the_l_game_once(monkeypatch):
    def solve():
        yield
        return solved()

    monkeypatch.setattr(program, "solve", solve)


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
