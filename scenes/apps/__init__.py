"""The one list of apps. Each is imported only when it is first opened, which keeps the launch short."""

from game.newton.ui import Phrase
from game.rules.codes.challenge import Invitation
from game.rules.lgame.position import LPosition
from game.rules.rays import BLACK_BOX, RICOCHET
from game.saves.l_game import L_CODEC
from game.saves.matches import MATCH_CODEC
from game.saves.ray_games import RAY_CODECS
from scenes.kit.app import App, Context, Program


def _black_box(context: Context) -> Program:
    from .blackbox.program import BlackBox

    return BlackBox(context)


def _ricochet(context: Context) -> Program:
    from .ricochet import Ricochet

    return Ricochet(context)


def _l_game(context: Context) -> Program:
    from .lgame.program import LGame

    return LGame(context)


def _sandbox(context: Context) -> Program:
    from .sandbox.program import Sandbox

    return Sandbox(context)


def _notepad(context: Context) -> Program:
    from .notepad.program import Notepad

    return Notepad(context)


PROGRAM_ICON = "apps/blackbox"
NOTEPAD = App("notepad", Phrase("Notepad"), "", _notepad)  # it lies under the others, so Extras doesn't list it
_APPS = (
    App("blackbox", Phrase("Black Box"), PROGRAM_ICON, _black_box, RAY_CODECS[BLACK_BOX]),
    App("ricochet", Phrase("Ricochet"), "apps/ricochet", _ricochet, RAY_CODECS[RICOCHET]),
    App("lgame", Phrase("L Game"), "apps/lgame", _l_game, L_CODEC, takes=(LPosition,)),
    App("sandbox", Phrase("Sandbox"), "apps/sandbox", _sandbox),
    NOTEPAD,
)
APPS = {app.id: app for app in _APPS}
CODECS = {app.id: app.codec for app in _APPS if app.codec} | {"match": MATCH_CODEC}


def app_for(thing: object) -> App:
    """The app that opens a code."""
    if isinstance(thing, Invitation):
        return APPS[thing.puzzle.setup.rules.name]
    return next(app for app in _APPS if isinstance(thing, app.takes))
