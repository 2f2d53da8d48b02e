"""The study board can give away a puzzle's answer, or a game's next move. That costs what Assist would."""

from __future__ import annotations

from game.newton.ui import _
from game.player.answers import note_shown, was_shown
from game.player.player import Player
from game.rules.lgame import LPosition
from game.rules.lround import PERSON, TOP_LEVEL, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, LKind
from game.solver.lplay import puzzles
from game.solver.ltable import LTable, Value


def charge_for_study(player: Player, table: LTable, line: LRound, ply: int) -> str:
    """Gives what the player must be told, if anything."""
    position = line.positions[ply]
    is_on_course = table.verdict(position).value is (Value.LOSS if ply % 2 else Value.WIN)
    remark = _charge_the_puzzle(player, table, line.start) if is_on_course else ""
    return _charge_the_game(player, position) or remark


def _charge_the_puzzle(player: Player, table: LTable, start: LPosition) -> str:
    goal = table.verdict(start).moves
    if was_shown(player.prefs, start) or start not in puzzles(table, goal):
        return ""
    note_shown(player.prefs, start)
    is_solved = str(start) in player.records.games[L_CODEC.game].table(LKind(TOP_LEVEL, goal)).puzzles_solved
    return "" if is_solved else _("This board shows the answer to a puzzle, which now earns no mark.")


def _charge_the_game(player: Player, position: LPosition) -> str:
    match = player.current(L_CODEC)
    if not match or match.saved.assisted or match.saved.ending or match.saved.source is Source.PRACTICE:
        return ""
    if match.round.level == PERSON or not match.round.moves or match.round.position != position:
        return ""
    match.note_assisted()
    return _("This is where your game stands, so that game now sets no record.")
