"""Telling how a game of rays went: on a card, in a slip with the sum, and in a line to send."""

from datetime import date

from pygame import Rect

from game.newton.drawing import INK, PANEL, PAPER, Canvas, Font
from game.newton.ui import Command, Control, Newton, Phrase, Slip, _, centred, ngettext, whole_number
from game.player.player import Player
from game.player.records import DayMark, Records
from game.player.sitting import Sitting
from game.rules.codes.challenge import parse_invitation
from game.rules.round import Round
from game.rules.score import Judgement, judge
from game.rules.short_code import grouped
from game.saves.games import SavedGame, Source, result_of
from scenes.kit import panel
from scenes.kit.charts import draw_rule
from scenes.kit.share.envelope import Routes, envelope_at
from scenes.kit.text.figures import POINTS, clock_time

from ..board.terms import Words
from ..game import Figures, RayGame
from ..kinds import words_for
from ..outcomes import DAY_SPRITES, as_shared, tell_challenge, who_won

_PLACES = (Phrase("best"), Phrase("second best"), Phrase("third best"), Phrase("fourth best"), Phrase("fifth best"))
_FIGURE = Rect(panel.CARD.x - 2, panel.CARD.y + 6, 52, 22)
_WORDS = Rect(_FIGURE.right + 3, panel.CARD.y, panel.CARD.right - _FIGURE.right - 1, 15)
DETAILS_Y = _WORDS.bottom


def draw_result(
    canvas: Canvas,
    game: RayGame,
    player: Player,
    sitting: Sitting[Round],
    judgement: Judgement,
    today: date,
    last_line: str,
) -> None:
    """A win's card is black. Without a `last_line`, it ends on how the game stands in the records."""
    assert sitting.saved.ending
    figures, words, par = game.figures(sitting, judgement), game.style.words, sitting.saved.ending.par
    colour = PAPER if judgement.won else INK
    if judgement.won:
        canvas.fill(PANEL, radius=7)
        canvas.frame(PANEL.inflate(-4, -4), radius=5, colour=PAPER)
    else:
        canvas.slip(PANEL)
    figure, unit, kind = str(figures.figure), figures.unit, sitting.round.kind
    shots = (_("{shots}, par {par}") if par else "{shots}").format(shots=words.shots(sitting.round.shots), par=par)
    if kind.is_timed:
        figure, unit, shots = clock_time(sitting.seconds), _("time"), words_for(kind, words).grade()
    fonts = (font for font in (Font.HEADLINE, Font.TITLE) if canvas.width_of(figure, font) <= _FIGURE.width)
    canvas.text(figure, _FIGURE, next(fonts, Font.BOLD), "centre", colour)
    canvas.text(unit, Rect(_FIGURE.x, _FIGURE.bottom, _FIGURE.width, 12), align="centre", colour=colour)
    heading = _heading(words, sitting.round, judgement)
    if challenge := sitting.saved.challenge:
        heading = who_won(result_of(sitting.saved), challenge, sitting.saved.ending.name in player.records.repeats)
    canvas.text(heading, _WORDS, Font.TITLE if judgement.won else Font.BOLD, colour=colour)
    canvas.text(shots, Rect(_WORDS.x, _WORDS.bottom + 3, _WORDS.width - 60, 12), Font.BOLD, colour=colour)
    foot = Rect(_WORDS.x, panel.CARD.bottom - 12, _WORDS.width, 12)
    if mark := _day_won(player.records, sitting.saved):
        canvas.sprite(DAY_SPRITES[mark], (foot.x + 5, foot.centery), inverted=True)
        line = _streak(player.records.streak(today), mark)
        canvas.text(line, Rect(foot.x + 14, foot.y, foot.width - 14, foot.height), colour=colour)
    elif challenge:
        canvas.text(_("Theirs: {result}").format(result=tell_challenge(challenge, words.shots)), foot, colour=colour)
    else:
        canvas.text(last_line or _standing(game, player, sitting, judgement), foot, colour=colour)


def _day_won(records: Records, saved: SavedGame[Round]) -> DayMark | None:
    """The mark that this very game earned in Dates."""
    first_go = saved.day and records.days.get(saved.day)
    if first_go and saved.ending and first_go.result.ending.name == saved.ending.name:
        return None if first_go.mark is DayMark.MISSED else first_go.mark
    return None


def _streak(days: int, mark: DayMark) -> str:
    how = _("Assisted.") if mark is DayMark.ASSISTED else _("Solved.")
    if not days:  # an old day was caught up
        return " ".join([how, _("It is marked in Dates.")])
    return " ".join([how, ngettext("Streak: {count} day.", "Streak: {count} days.", days)])


def _heading(words: Words, round_: Round, judgement: Judgement) -> str:
    found, hidden = len(judgement.found), round_.puzzle.setup.ball_count
    if judgement.by_twin:
        return _("Right! You found a twin.")
    if judgement.won:
        return ngettext("You found it!", "You found them all!", hidden)
    if round_.gave_up:
        return _("You gave up.")
    return words.placed_too_many() if found == hidden else words.found(hidden, found=found)


def _standing(game: RayGame, player: Player, sitting: Sitting[Round], judgement: Judgement) -> str:
    saved, round_ = sitting.saved, sitting.round
    assert saved.ending
    names = [result.ending.name for result in game.leaders(player, round_.kind)]
    if not judgement.won:
        return _("Review shows what you missed.") if judgement.missed else _("Tap Review to see how you played.")
    if judgement.by_twin:
        return _("No ray tells it from the hidden one.")
    if saved.assisted:
        return _("Assisted, so it sets no record.")
    if saved.ending.name in names:
        place = _PLACES[names.index(saved.ending.name)]()
        return words_for(round_.kind, game.style.words).ranked(place)
    if saved.source is Source.FRIEND:
        return _("From the Sandbox, so no record.")
    if saved.ending.name in player.records.repeats:
        return _("Played before, so it sets no record.")
    return _("Tap Review to see how you played.")


class DetailsSlip(Slip):
    _ROW = 15

    def __init__(self, newton: Newton, figures: Figures, routes: Routes) -> None:
        super().__init__(newton, centred(70 + self._ROW * (len(figures.sum_up) + len(figures.facts))), _("The Result"))
        self._figures, self._routes = figures, routes

    def commands(self) -> list[Command]:
        return [Command(_("Done"), self.close, "return")]

    def controls(self) -> list[Control]:
        controls = super().controls()
        return [*controls, envelope_at(self.newton, controls[0].rect.move(-2, 0).topleft, self._routes)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        row, (*parts, total) = Rect(self.body.topleft, (self.body.width, self._ROW)), self._figures.sum_up.items()
        for rows, font in ((parts, Font.PLAIN), ([total], Font.BOLD), (self._figures.facts.items(), Font.PLAIN)):
            for label, value in rows:
                canvas.text(label, row, font)
                canvas.text(whole_number(value), row, font, "right")
                row.y += self._ROW
            if font is Font.BOLD:
                draw_rule(canvas, row.y + 3, self.body)
                row.y += 7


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
