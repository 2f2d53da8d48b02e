"""Which screen a match is at."""

import os
from functools import partial

from game.newton.ui import Scene
from game.saves.duels import DUEL
from scenes.context import Context
from scenes.rays.game import RayGame

from .between import FinalCard, HandOver
from .hiding import HidingScene
from .seeking import SeekingScene
from .table import duel_of


def open_duel(context: Context, game: RayGame) -> Scene:
    duel = duel_of(context)
    if not duel.tag:
        context.prefs.set(DUEL, duel._replace(tag=os.urandom(4).hex()))
    if not duel.seeking:
        return FinalCard(context) if duel.is_decided else HandOver(context, partial(HidingScene, context))
    seeking = partial(SeekingScene, context, game, duel.seeking)
    return seeking() if duel.seeking.is_over else HandOver(context, seeking)
