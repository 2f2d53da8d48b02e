"""Which screen a match is at."""

import os
from functools import partial

from game.newton.ui import Scene
from game.saves.matches import MATCH
from scenes.kit.app import Context
from scenes.rays.game import RayGame

from .between import FinalCard, HandOver
from .hiding import HidingScene
from .seeking import SeekingScene
from .table import match_of


def open_match(context: Context, game: RayGame) -> Scene:
    match = match_of(context)
    if not match.tag:
        context.prefs.set(MATCH, match._replace(tag=os.urandom(4).hex()))
    if not match.seeking:
        return FinalCard(context) if match.is_decided else HandOver(context, partial(HidingScene, context))
    seeking = partial(SeekingScene, context, game, match.seeking)
    return seeking() if match.seeking.is_over else HandOver(context, seeking)
