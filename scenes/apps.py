"""The one list of apps. Each is imported only when it is first opened, which keeps the launch short."""

from __future__ import annotations

from game.rules.rays import BLACK_BOX, RICOCHET
from game.saves.l_game import L_CODEC, L_FIRST, L_LEVEL
from game.saves.prefs import GENERAL_PREFS
from game.saves.ray_games import RAY_CODECS
from game.saves.ray_prefs import BLACK_BOX_PREFS, RICOCHET_PREFS, SANDBOX_PREFS

from .kit import App, Kit, Program


def _black_box(kit: Kit) -> Program:
    from .blackbox.program import BlackBox

    return BlackBox(kit)


def _ricochet(kit: Kit) -> Program:
    from .ricochet.program import Ricochet

    return Ricochet(kit)


def _l_game(kit: Kit) -> Program:
    from .lgame.program import LGame

    return LGame(kit)


def _sandbox(kit: Kit) -> Program:
    from .sandbox.program import Sandbox

    return Sandbox(kit)


APPS = (
    App("blackbox", "Black Box", "apps/blackbox", _black_box, RAY_CODECS[BLACK_BOX], BLACK_BOX_PREFS),
    App("ricochet", "Ricochet", "apps/ricochet", _ricochet, RAY_CODECS[RICOCHET], RICOCHET_PREFS),
    App("lgame", "L Game", "apps/lgame", _l_game, L_CODEC, (L_LEVEL, L_FIRST)),
    App("sandbox", "Sandbox", "apps/sandbox", _sandbox, prefs=SANDBOX_PREFS),
)
CODECS = {app.id: app.codec for app in APPS if app.codec}
PREFS = (*GENERAL_PREFS, *(pref for app in APPS for pref in app.prefs))
