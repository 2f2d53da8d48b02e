"""Telling how a game of rays went: on a card, in a slip with the sum, and in a line to send."""

from datetime import date
from functools import partial
from itertools import starmap
from typing import Any

from pygame import Rect

from game.newton.drawing import INK, PANEL, PAPER, Canvas, Font
from game.newton.ui import (
    BODY_WIDTH,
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
    lines,
    ngettext,
    whole_number,
)
from game.player.ladder import is_on_the_ladder
from game.player.player import Player
from game.player.puzzles import as_shared
from game.player.records import DayMark, Records
from game.player.sitting import Sitting
from game.rules.rays import GLANCE, HIT, REFLECT, RETURN, outcome_at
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
from ..words.outcomes import DAY_SPRITES, against_par, tell_challenge, tell_friend, who_won
from ..words.rungs import tell_move

_PLACES = (Phrase("best"), Phrase("second best"), Phrase("third best"), Phrase("fourth best"), Phrase("fifth best"))
_CAME_OUT, _STOPPED, _CAME_BACK = "\u2b1c", "\u2b1b", "\U0001f504"  # a white square, a black one, and turning arrows
_MOST_SIGNS = 64  # as many as a board has edge squares; from memory there can be more tries
_SIGNS = {HIT: _STOPPED, GLANCE: _STOPPED, REFLECT: _CAME_BACK, RETURN: _CAME_BACK}
_FIGURE = Rect(panel.CARD.x - 4, panel.CARD.y + 6, 56, 34)
_WORDS = Rect(_FIGURE.right + 1, panel.CARD.y, panel.CARD.right - _FIGURE.right + 2, panel.CARD.height)


def result_card(context: Context, game: RayGame, sitting: Sitting[Round], button: Button, last_line: str) -> Node:
    """A win's card is black. It leads with shots against par, and then has the points."""
    saved, player, words, round_ = sitting.saved, context.player, game.style.words, sitting.round
    assert saved.ending
    judgement = judge(round_)
    par, text = saved.ending.par, partial(Text, colour=PAPER if judgement.won else INK)
    figure, unit, foot = f"{judgement.finds}/{round_.puzzle.setup.ball_count}", _("found"), ""
    time = clock_time(sitting.seconds)
    second, took = POINTS(saved.ending.points) if game.keeps_points else time, _("Your time was {time}.", time=time)
    also = _("You scored {points}.", points=second) if game.keeps_points else took
    in_words = words.found(round_.puzzle.setup.ball_count, found=judgement.finds)
    if round_.kind.is_timed:
        figure, unit, second, in_words, also = time, _("time"), _on_the_ladder(game, player, saved), took, ""
    elif judgement.won:
        figure, unit = against_par(round_.shots, par) if par else ("", words.shots(round_.shots))
        in_words = _("That makes {score}.", score=joined(figure, unit))
        foot = _no_record(player, sitting, judgement) or _tell_par(saved)
    width_of = partial(context.newton.canvas.width_of, figure)
    font = next((font for font in (Font.HEADLINE, Font.TITLE) if width_of(font) <= _FIGURE.width), Font.BOLD)
    heading, foot = _heading(words, round_, judgement), last_line or foot or standing(game, player, sitting, judgement)
    leaders = game.leaders(player, round_.kind)
    if leaders[1:] and leaders[0] == saved.name:
        heading = _("Your best yet!")
    mark = None
    if saved.challenge:
        heading = who_won(result_of(saved), saved.challenge, saved.name in player.records.repeats)
        foot = tell_friend(context.newton.canvas, saved, words.shots, _WORDS.width, most=2)
    elif mark := _day_won(player.records, saved, context.newton.today):
        foot = _streak(player.records.streak(context.newton.today), mark)
    sign = Sprite(DAY_SPRITES[mark], is_inverted=True, width=10) if mark else None
    score = [text(figure, font, "centre", height=22), text(unit, align="centre")]
    beside = [
        text(heading, Font.TITLE if judgement.won else Font.BOLD, height=15),
        Column(score, label=in_words, at=_FIGURE),
        Row([Group([text(second, Font.BOLD)], label=also), button], height=19),
        Row(
            [sign, text(foot, may_be_cut=bool(saved.challenge))],
            gap=4,
            at=Rect(_WORDS.x, panel.CARD.bottom - 12, _WORDS.width + 1, 12),
        ),
    ]
    ground = _black_card if judgement.won else Canvas.slip
    return Group([Column(beside, at=_WORDS)], ground=ground, at=PANEL)


def _tell_par(saved: SavedGame[Round]) -> str:
    return _("Par {par} is what Assist would need.", par=saved.ending.par) if saved.ending and saved.ending.par else ""


def _on_the_ladder(game: RayGame, player: Player, saved: SavedGame[Round]) -> str:
    """What a puzzle did to the rung; or its grade, if it has no place there. A cost since made good is no news."""
    ladder, round_ = game.records(player).ladder, saved.round
    if not (is_on_the_ladder(round_.kind, saved.source) and player.has_records):
        return words_for(round_.kind, game.style.words).grade()
    before, after = ladder.moves.get(round_.puzzle.code, (0, -1))
    is_news = after == ladder.solves and saved.name not in player.records.repeats
    return tell_move(before if is_news else ladder.solves, ladder.solves)


def _black_card(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, radius=7)
    canvas.frame(rect.inflate(-4, -4), radius=5, colour=PAPER)


def _day_won(records: Records, saved: SavedGame[Round], today: date) -> DayMark | None:
    """The mark that this very game earned in Dates."""
    first_go = saved.day and saved.day <= today and records.days.get(saved.day)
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
    return _("Played before, so it sets no record.") if saved.name in player.records.repeats else ""


class DetailsSlip(Slip):
    _ROW = 15

    def __init__(self, context: Context, game: RayGame, sitting: Sitting[Round]) -> None:
        judgement = judge(sitting.round)
        self._figures = game.figures(sitting, judgement)
        friend = tell_friend(context.newton.canvas, sitting.saved, game.style.words.shots, BODY_WIDTH)
        self._sitting, self._notes = sitting, [friend, standing(game, context.player, sitting, judgement)]
        self._routes = lambda: routes_for(
            context, share_round(context, game, sitting.saved, sitting.round), keys_copy_result=True
        )
        super().__init__(context.newton, centred(92 + self._ROW * (len(self._figures) + bool(friend))), _("The Result"))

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
            *(
                Text(note, may_be_cut=True, height=self._ROW)
                for note in (_tell_par(self._sitting.saved), *self._notes)
                if note
            ),
        ]


def result_line(game: RayGame, saved: SavedGame[Round], player: Player) -> str:
    """What to send: the score, a sign for each shot but not its place, and last the code with its figures."""
    assert saved.ending
    round_, words, par = saved.round, game.style.words, saved.ending.par
    challenge, is_repeat = as_shared(result_of(saved)), player.is_a_repeat(saved)
    score = joined(*against_par(round_.shots, par)) if par and challenge.won else ""
    name = joined(joined(words.title(), str(saved.day or "")), words_for(round_.kind, words).grade(), by=", ")
    facts = joined(score, tell_challenge(challenge, words.shots), _("played before") if is_repeat else "", by=", ")
    signs = "".join(_SIGNS.get(outcome_at(round_.clues, port), _CAME_OUT) for port in round_.fired[:_MOST_SIGNS])
    tag = challenge._replace(assisted=saved.assisted or is_repeat).tag
    return lines(_("{game}: {kind}", game=name, kind=facts) + ".", signs, f"{grouped(round_.puzzle.code)} {tag}")


def share_round(context: Context, game: RayGame, saved: SavedGame[Any], round_: Round) -> Shareable:
    line = partial(result_line, game, saved, context.player) if saved.ending else None
    return share_puzzle(context, round_.puzzle, line, can_be_spoiled=not (saved.assisted or round_.is_over))
