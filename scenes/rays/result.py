"""Telling how a game of rays went: in the panel, and in a line to send to a friend."""

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Phrase, _, ngettext
from game.player.match import Match
from game.player.player import Player
from game.rules.round import Round
from game.rules.score import Judgement, judge
from game.rules.short_code import grouped
from game.saves.codec import Finish
from game.saves.games import SavedGame, Source

from ..parts import panel
from ..words.figures import POINTS, clock_time
from .game import RayGame

_PLACES = (Phrase("best"), Phrase("second best"), Phrase("third best"), Phrase("fourth best"), Phrase("fifth best"))
_FIGURE = Rect(panel.CARD.topleft, (48, panel.CARD.height))
_WORDS = Rect(_FIGURE.right + 3, panel.CARD.y, panel.CARD.width - _FIGURE.width - 1, panel.CARD.height)


def draw_result(canvas: Canvas, game: RayGame, player: Player, match: Match[Round], judgement: Judgement) -> None:
    figure, unit, details = game.figures(match, judgement)
    words, found, hidden = game.style.words, len(judgement.found), match.round.setup.balls
    heading, last_line = words.found(hidden, found=found), _standing(game, player, match)
    if judgement.by_twin:
        heading, last_line = _("Right! You found a twin."), _("No ray tells it from the hidden one.")
    elif judgement.won:
        heading = ngettext("You found it!", "You found them all!", hidden)
    elif match.round.gave_up:
        heading = _("You gave up.")
    elif found == hidden:
        heading = words.placed_too_many()
    panel.draw_card(canvas, heading, "\n".join([*details, last_line]), _WORDS)
    font = Font.HEADLINE if figure < 10_000 else Font.TITLE
    canvas.text(str(figure), Rect(_FIGURE.x - 2, _FIGURE.y + 6, _FIGURE.width + 4, 22), font, "centre")
    canvas.text(unit, Rect(_FIGURE.x, _FIGURE.y + 28, _FIGURE.width, 12), align="centre")


def _standing(game: RayGame, player: Player, match: Match[Round]) -> str:
    saved, round_ = match.saved, match.round
    assert saved.ending
    names = [result.ending.name for result in game.leaders(player, round_.setup, round_.from_memory)]
    if saved.assisted:
        return _("Assisted, so it sets no record.")
    if saved.ending.finish is not Finish.WIN:
        return _("Hold an edge square to see its ray.")
    if saved.ending.name in names:
        return game.style.words.ranked(round_.setup.balls, place=_PLACES[names.index(saved.ending.name)]())
    if saved.source is Source.FRIEND:
        return _("From the Sandbox, so no record.")
    if game.records(player).newest_is_repeat:
        return _("Played before, so it sets no record.")
    return _("Tap Review to see how you played.")


def result_line(game: RayGame, saved: SavedGame[Round]) -> str:
    """It gives nothing of the layout away."""
    assert saved.ending
    round_, words, judgement = saved.round, game.style.words, judge(saved.round)
    facts = [words.found_of(round_.setup.balls, found=len(judgement.found))]
    if judgement.wrong:
        facts.append(ngettext("{count} wrong", "{count} wrong", len(judgement.wrong)))
    if round_.gave_up:
        facts.append(_("gave up"))
    shots = _("{shots} (par {par})") if saved.ending.par else "{shots}"
    facts += [shots.format(shots=words.shots(round_.shots), par=saved.ending.par), clock_time(saved.seconds)]
    if game.keeps_points:
        facts.append(POINTS(saved.ending.points))
    if saved.assisted:
        facts.append(_("assisted"))
    name = f"{words.title()} {saved.day}" if saved.day else words.title()
    return _("{game}: {facts}. Code {code}").format(game=name, facts=", ".join(facts), code=grouped(round_.puzzle.code))
