"""Which screen a match is at."""

from functools import partial

from game.newton.ui import Scene
from scenes.kit.app import Context
from scenes.rays.game import RayGame

from .between import FinalCard, HandOver
from .hiding import HidingScene
from .seeking import SeekingScene
from .table import match_of


def open_match(context: Context, game: RayGame) -> Scene:
    match = match_of(context)
    if not match.seeking:
        return FinalCard(context) if match.is_decided else HandOver(context, partial(HidingScene, context))
    seeking = partial(SeekingScene, context, game, match.seeking)
    return seeking() if match.seeking.is_over else HandOver(context, seeking)
