"""Which screen a match is at, and the way that its seeker plays."""

from functools import partial

from game.newton.drawing import Font
from game.newton.ui import Button, Node, Scene, _, lines, ngettext
from game.rules.match import count_of
from game.rules.rays import marked_ports
from scenes.kit import panel
from scenes.rays.game import RayGame
from scenes.rays.play.scene import PlayScene, RayWay

from .between import FinalCard, HandOver
from .hiding import HidingScene
from .table import Table, tell_count


def stage_of(table: Table, game: RayGame) -> Scene:
    match = table.match
    if not match.seeking:
        return FinalCard(table) if match.is_decided else HandOver(table, partial(HidingScene, table))
    seeking = partial(PlayScene, table.context, game, table.sitting, _seekers_way(table, game))
    return seeking() if match.seeking.is_over else HandOver(table, seeking)


def _seekers_way(table: Table, game: RayGame) -> RayWay:
    def result() -> Node:
        return panel.Card(
            _("Your count is {count}.", count=count_of(table.match.sought)), tell_count(table.match.sought)
        )

    done, aim = table.match.done, game.style.words.find(table.match.setup.ball_count)
    if done:
        aim = _("The count to beat: {count}", count=count_of(done[0]))
    return RayWay(
        result,
        Button(_("Go On"), lambda: table.go_on(table.match.swapped()), "return"),
        table.add_to_the_tally,
        why_no_assist=lambda: _("Assist is off in a match."),
        shows_code=False,
        has_clock=False,
        title=table.name_of(table.match.seeker, 66, Font.TITLE),
        greeting=lambda: lines(aim, _("A marker counts 1, and a missed ball 5.")),
        effort=lambda: ngettext("{count} marker", "{count} markers", len(marked_ports(table.match.sought.clues))),
        round_in=lambda match: match.sought,
    )
