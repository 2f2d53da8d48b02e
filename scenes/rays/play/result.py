"""Telling how a game of rays went: on a card, in a slip with the sum, and in a line to send."""

from functools import partial
from itertools import starmap
from typing import Any

from pygame import Rect

from game.newton.drawing import INK, PANEL, PAPER, Canvas, Font
from game.newton.ui import (
    Button,
    Column,
    Group,
    Node,
    Nodes,
    Phrase,
    Row,
    Rule,
    Slip,
    Space,
    Sprite,
    Text,
    _,
    centred,
    joined,
    ngettext,
    whole_number,
)
from game.player.player import Player
from game.player.records import DayMark, Records
from game.player.sitting import Sitting
from game.rules.codes.challenge import parse_invitation
from game.rules.round import Round
from game.rules.score import Judgement, judge
from game.rules.short_code import grouped
from game.saves.games import SavedGame, Source, result_of
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.share.sending import Shareable, routes_for, send_button
from scenes.kit.text.figures import POINTS, clock_time

from ..board.terms import Words
from ..game import RayGame
from ..print.routes import share_puzzle
from ..words.kinds import words_for
from ..words.outcomes import DAY_SPRITES, as_shared, tell_challenge, who_won

_PLACES = (Phrase("best"), Phrase("second best"), Phrase("third best"), Phrase("fourth best"), Phrase("fifth best"))
_FIGURE = Rect(panel.CARD.x - 4, panel.CARD.y + 6, 56, 34)
_WORDS = Rect(_FIGURE.right + 1, panel.CARD.y, panel.CARD.right - _FIGURE.right + 2, panel.CARD.height)


def result_card(context: Context, game: RayGame, sitting: Sitting[Round], button: Button, last_line: str) -> Node:
    """A win's card is black. It leads with shots against par, and then has the points."""
    saved, player, words, round_ = sitting.saved, context.player, game.style.words, sitting.round
    assert saved.ending
    judgement = judge(round_)
    par, text = saved.ending.par, partial(Text, colour=PAPER if judgement.won else INK)
    figure, unit, foot = f"{judgement.credited}/{round_.puzzle.setup.ball_count}", _("found"), ""
    second = POINTS(saved.ending.points) if game.keeps_points else clock_time(sitting.seconds)
    if round_.kind.is_timed:
        figure, unit, second = clock_time(sitting.seconds), _("time"), words_for(round_.kind, words).grade()
    elif judgement.won and par:
        over = round_.shots - par
        figure, unit = f"{over:+}" if over else _("Level"), words.shots(round_.shots)
        foot = _no_record(player, sitting, judgement) or _("Par {par} is what Assist would need.", par=par)
    elif judgement.won:
        figure, unit = "", words.shots(round_.shots)
    width_of = partial(context.newton.canvas.width_of, figure)
    font = next((font for font in (Font.HEADLINE, Font.TITLE) if width_of(font) <= _FIGURE.width), Font.BOLD)
    heading, foot = _heading(words, round_, judgement), last_line or foot or standing(game, player, sitting, judgement)
    leaders = game.leaders(player, round_.kind)
    if leaders[1:] and leaders[0] == saved.name:
        heading = _("Your best yet!")
    if challenge := saved.challenge:
        heading = who_won(result_of(saved), challenge, saved.name in player.records.repeats)
        foot = _("Theirs: {result}", result=tell_challenge(challenge, words.shots))
    if mark := _day_won(player.records, saved):
        foot = _streak(player.records.streak(context.newton.today), mark)
    sign = Sprite(DAY_SPRITES[mark], is_inverted=True, width=10) if mark else None
    score = [text(figure, font, "centre", height=22), text(unit, align="centre")]
    lines = [
        text(heading, Font.TITLE if judgement.won else Font.BOLD, height=15),
        Row([text(second, Font.BOLD), Space(), button], height=19),
        Row([sign, text(foot)], gap=4, at=Rect(_WORDS.x, panel.CARD.bottom - 12, _WORDS.width + 1, 12)),
    ]
    ground = _black_card if judgement.won else Canvas.slip
    return Group([Column(score, at=_FIGURE), Column(lines, at=_WORDS)], ground=ground, at=PANEL)


def _black_card(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, radius=7)
    canvas.frame(rect.inflate(-4, -4), radius=5, colour=PAPER)


def _day_won(records: Records, saved: SavedGame[Round]) -> DayMark | None:
    """The mark that this very game earned in Dates."""
    first_go = saved.day and records.days.get(saved.day)
    if first_go and first_go.result.ending.name == saved.name:
        return None if first_go.mark is DayMark.MISSED else first_go.mark
    return None


def _streak(days: int, mark: DayMark) -> str:
    how = _("Assisted.") if mark is DayMark.ASSISTED else _("Solved.")
    if not days:  # an old day was caught up
        return joined(how, _("It is marked in Dates."))
    return joined(how, ngettext("Streak: {count} day.", "Streak: {count} days.", days))


def _heading(words: Words, round_: Round, judgement: Judgement) -> str:
    found, hidden = len(judgement.found), round_.puzzle.setup.ball_count
    if judgement.by_twin:
        return _("Right! You found a twin.")
    if judgement.won:
        return ngettext("You found it!", "You found them all!", hidden)
    if round_.gave_up:
        return _("You gave up.")
    return words.placed_too_many() if found == hidden else words.found(hidden, found=found)


def standing(game: RayGame, player: Player, sitting: Sitting[Round], judgement: Judgement) -> str:
    name, kind = sitting.saved.name, sitting.round.kind
    if judgement.missed:
        return _("Review shows what you missed.")
    if judgement.won and (why_not := _no_record(player, sitting, judgement)):
        return why_not
    if name in (leaders := game.leaders(player, kind)):
        return words_for(kind, game.style.words).ranked(_PLACES[leaders.index(name)]())
    return _("Tap Review to see how you played.")


def _no_record(player: Player, sitting: Sitting[Round], judgement: Judgement) -> str:
    """What is not ordinary about a win."""
    saved = sitting.saved
    if judgement.by_twin:
        return _("No ray tells it from the hidden one.")
    if saved.assisted:
        return _("Assisted, so it sets no record.")
    if saved.source is Source.FRIEND:
        return _("From the Sandbox, so no record.")
    is_repeat = saved.source is Source.AGAIN or saved.name in player.records.repeats
    return _("Played before, so it sets no record.") if is_repeat else ""


class DetailsSlip(Slip):
    _ROW = 15

    def __init__(self, context: Context, game: RayGame, sitting: Sitting[Round]) -> None:
        judgement = judge(sitting.round)
        self._figures = game.figures(sitting, judgement)
        self._standing = standing(game, context.player, sitting, judgement)
        self._routes = lambda: routes_for(
            context, share_round(context, game, sitting.saved, sitting.round), keys_copy_result=True
        )
        super().__init__(context.newton, centred(85 + self._ROW * len(self._figures)), _("The Result"))

    def buttons(self) -> Nodes:
        return [send_button(self.newton, self._routes)]

    def fields(self) -> Nodes:
        def row(label: str, value: int, font: Font = Font.PLAIN) -> Node:
            return Row([Text(label, font), Text(whole_number(value), font, "right")], height=self._ROW)

        *parts, total = self._figures.items()
        return [
            *starmap(row, parts),
            row(*total, Font.BOLD),
            Space(3),
            Rule(height=4),
            Text(self._standing, height=self._ROW),
        ]


def result_line(game: RayGame, saved: SavedGame[Round], player: Player) -> str:
    """The line to send. It gives nothing of the layout away."""
    assert saved.ending
    is_repeat = player.is_a_repeat(saved) or saved.source is Source.AGAIN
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
    line = _("{game}: {facts}. Code {code}", game=name, facts=", ".join(facts), code=grouped(round_.puzzle.code))
    challenge = as_shared(result_of(saved))._replace(assisted=saved.assisted or is_repeat)
    # Only English words are read back.
    return line if parse_invitation(line).challenge else f"{line} {challenge.tag}"


def share_round(context: Context, game: RayGame, saved: SavedGame[Any], round_: Round) -> Shareable:
    line = partial(result_line, game, saved, context.player) if saved.ending else None
    return share_puzzle(context, round_.puzzle, line, can_be_spoiled=not (saved.assisted or round_.is_over))
