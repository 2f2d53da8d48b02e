"""The recipe in docs/code.md for another game of rays, followed in a copy of the project."""

import shutil
import subprocess
import sys

import main

PROGRAM = """
from game.newton.ui import Phrase
from game.saves.ray_prefs import ECHO_SETUP
from game.rules.kinds import RoundKind
from scenes.rays.board.styles import STYLES
from scenes.rays.game import RayGame
from scenes.rays.program import RayProgram
from scenes.rays.home import RayHome

class Echo(RayProgram):
    style = STYLES[ECHO_SETUP.default.rules]
    game = RayGame(style, ECHO_SETUP, (RoundKind(6, 6, 3),), lambda *_: {"Echoes": 1})
    def open(self): return RayHome(self)
"""
# Each file, with what is added after which of its words.
EDITS = [
    ("game/rules/rays.py", "limits_marks=False)", '\nECHO = Rules("echo", HIT, RETURN, GLANCE, limits_marks=True)'),
    ("game/rules/rays.py", "RULE_SETS = (BLACK_BOX, RICOCHET", ", ECHO"),
    ("game/rules/short_code.py", "_RADIXES = (4, 2", " + 1"),  # stands in for the new version of codes
    ("scenes/rays/board/styles.py", "from game.rules.rays import BLACK_BOX, ", "ECHO, "),
    (
        "scenes/rays/board/styles.py",
        "STYLES = {style.rules: style for style in (",
        "BLACK_BOX_STYLE._replace(rules=ECHO, stops=BLACK_BOX_STYLE.stops | RICOCHET_STYLE.stops), ",
    ),
    ("game/saves/ray_prefs.py", "10, 10, 5))", "\nECHO_SETUP = _setup_pref(Setup(RULE_SETS[2], 6, 6, 3))"),
    (
        "scenes/apps/__init__.py",
        "App, Context, Program",
        "\nfrom game.rules.rays import ECHO\nfrom game.saves.ray_prefs import ECHO_SETUP\nfrom .echo import Echo",
    ),
    (
        "scenes/apps/__init__.py",
        "    NOTEPAD,",
        'App("echo", Phrase("Echo"), "apps/sandbox", Echo, RAY_CODECS[ECHO]),',
    ),
]
PLAY = """
from game.newton.host.window import start_pygame
from tests.driver import Driver
from tests.helpers.storage import Storage
from tests.helpers.assist import follow_assist
start_pygame(headless=True)
newton = Driver(store := Storage(), "--game", "echo")
newton.tap("Help", "Close", "Teach Me")
newton.tap(*newton.round.setup.ports[::2])
newton = Driver(store)
assert newton.round.shots and newton.round.setup.rules.name == "echo"
follow_assist(newton)
newton.tap("Review", "Solution", "Close", "Close", "Close", "Puzzles", "Easy", (0, 0), "Give Up", "Give Up")
newton.tap("Review", "Close", "Names")
print(newton.words)
"""


def test_a_third_game_of_rays_is_played_saved_taught_and_reviewed(tmp_path):
    for part in ("game", "scenes", "assets", "tests"):
        shutil.copytree(main.ASSETS.parent / part, tmp_path / part)
    for file in (main.__file__, main.ASSETS.parent / "build/handwriting/shapes.py"):
        shutil.copy(file, tmp_path)
    for name, words, added in EDITS:
        text = (tmp_path / name).read_text()
        assert text.count(words) == 1, f"{name} has changed, and the recipe may have too"
        (tmp_path / name).write_text(text.replace(words, words + added))
    (tmp_path / "scenes/apps/echo.py").write_text(PROGRAM)
    shutil.copy(tmp_path / "assets/sheets/ricochet.json", tmp_path / "assets/sheets/echo.json")
    (tmp_path / "assets/courses/echo.json").write_text('[{"id": "echo", "title": "Echo", "side": 6, "balls": 3}]')
    result = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert "2 played" in result.stdout, result.stderr
