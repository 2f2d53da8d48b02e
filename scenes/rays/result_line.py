"""A finished game in one line, to send to a friend. game/rules/codes/challenge.py reads it back."""

from game.newton.ui import _, ngettext
from game.player.player import Player
from game.rules.codes.challenge import parse_invitation
from game.rules.round import Round
from game.rules.score import judge
from game.rules.short_code import grouped
from game.saves.games import SavedGame, result_of
from scenes.words.figures import POINTS, clock_time
from scenes.words.puzzles import as_shared

from .game import RayGame
from .kinds import words_for


def result_line(game: RayGame, saved: SavedGame[Round], player: Player) -> str:
    """The line to send. It gives nothing of the layout away."""
    assert saved.ending
    is_repeat = player.is_a_repeat(saved)
    round_, words, judgement = saved.round, game.style.words, judge(saved.round)
    facts = [words.found_of(round_.setup.ball_count, found=len(judgement.found))]
    if not (kind := round_.kind).tells_count:
        facts = [_("won") if judgement.won else _("lost")]
    elif judgement.wrong:
        facts.append(ngettext("{count} wrong", "{count} wrong", len(judgement.wrong)))
    if round_.gave_up:
        facts.append(_("gave up"))
    shots = _("{shots} (par {par})") if saved.ending.par else "{shots}"
    if not kind.is_timed:
        facts.append(shots.format(shots=words.shots(round_.shots), par=saved.ending.par))
    facts.append(clock_time(saved.seconds))
    if game.keeps_points and kind.shares_score:
        facts.append(POINTS(saved.ending.points))
    if saved.assisted:
        facts.append(_("assisted"))
    elif is_repeat:
        facts.append(_("played before"))
    name = f"{words.title()} {saved.day}" if saved.day else words.title()
    if grade := words_for(kind, words).grade():
        name = f"{name}, {grade}"
    line = _("{game}: {facts}. Code {code}").format(game=name, facts=", ".join(facts), code=grouped(round_.puzzle.code))
    challenge = as_shared(result_of(saved))._replace(assisted=saved.assisted or is_repeat)
    # Only English words are read back.
    return line if parse_invitation(line).challenge else f"{line} {challenge.tag}"
