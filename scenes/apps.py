"""The one list of apps. Each is imported only when it is first opened, which keeps the launch short."""

from __future__ import annotations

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
    App("blackbox", "Black Box", "apps/blackbox", _black_box),
    App("ricochet", "Ricochet", "apps/ricochet", _ricochet),
    App("lgame", "L Game", "apps/lgame", _l_game),
    App("sandbox", "Sandbox", "apps/sandbox", _sandbox),
)
