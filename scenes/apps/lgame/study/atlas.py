"""The atlas: the solved game's totals, all its losses, what they share, and advice that follows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font, Grey
from game.newton.ui import (
    Action,
    Button,
    Column,
    Drawing,
    Heading,
    Node,
    Paragraph,
    Phrase,
    Row,
    Rule,
    Screen,
    Space,
    Text,
    TitleLine,
    _,
    joined,
    ngettext,
    whole_number,
)
from game.rules.lgame.position import LMove, LPosition, cells_in
from game.rules.lgame.round import BLACK, LRound
from game.solver.lgame.study import CORNERS, KILLERS, MIDDLE, Atlas, atlas_of, worth_of_places
from game.solver.lgame.table import LTable, Value
from scenes.kit.pages import PagedScene
from scenes.kit.sheets import Sheet, sheet_view

from ..board import LBoard
from ..phrases import ByValue
from ..places import LPlaces
from ..turn import Turn, turn_on
from .moves import small_boards

_TEXT = Rect(7, 22, 227, 292)
_VALUES = {Value.WIN: Phrase("Wins"), Value.DRAW: Phrase("Draws"), Value.LOSS: Phrase("Losses")}
_WORTH = ByValue(
    Phrase("That wins in {count} move.", "That wins in {count} moves."),
    Phrase("That is safe: a draw."),
    Phrase("That loses in {count} move.", "That loses in {count} moves."),
)


class AtlasPage(NamedTuple):
    title: str
    words: Callable[[Atlas], Node] | None = None
    boards: Sequence[LPosition] = ()
    sheet: Sheet | None = None


class AtlasScene(PagedScene):
    figure: Turn | None

    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._places = places
        self.pages = [AtlasPage(_("Thinking..."))]
        self.work_on(places.table.answer(), self._on_solved)

    def _on_solved(self, table: LTable) -> None:
        self._atlas = atlas = atlas_of(table)
        self._judge, advice = partial(_judge, table), self.newton.canvas.assets.data("sheets/lgame-advice.json")
        blocked, doomed, odd = atlas.blocked, atlas.doomed, atlas.without_a_killer
        self.pages = [
            AtlasPage(_("The whole game"), _totals),
            AtlasPage(_("Moves and draws"), _moves_and_draws),
            AtlasPage(_("The {number} blocks", number=len(blocked)), boards=blocked),
            AtlasPage(_("The {number} that lead there", number=len(doomed)), boards=doomed),
            AtlasPage(_("What the losses share"), _what_losses_share),
            AtlasPage(_("The {number} exceptions", number=len(odd)), _exceptions, odd),
            *(AtlasPage(_(sheet["title"]), sheet=sheet) for sheet in advice),
        ]

    def page_titles(self) -> list[str]:
        return [page.title for page in self.pages]

    def on_turned(self) -> None:
        sheet = self.pages[self.page].sheet
        self.figure = turn_on(self.newton, sheet, self._judge) if sheet else None

    def _opener(self, position: LPosition) -> Action:
        return partial(self._places.study, LRound(position))

    def view(self) -> Screen:
        page, canvas = self.pages[self.page], self.newton.canvas
        title = TitleLine(page.title, [joined(_("Atlas"), self.place)])
        if page.sheet and self.figure:
            study = Button(_("Study"), self._opener(LPosition.parse(page.sheet["board"])), "s")
            return Screen(title, *sheet_view(page.sheet, self.figure, self.press), self.bar(study))
        words = page.words(self._atlas) if page.words else None
        if not page.boards:
            return Screen(title, [words], bar=self.bar())
        boards = [(position, self._atlas.losses[position], self._opener(position)) for position in page.boards]
        foot = Text(_("Black is to move. Tap one."), at=Rect(24, STATUS.y, 133, STATUS.height))
        buttons = small_boards(canvas, boards, BLACK, 100 if words else 20)
        return Screen(title, [words, buttons, _moral() if words else None], bar=self.bar(foot))


def _totals(atlas: Atlas) -> Node:
    def total(name: str, count: int, font: Font) -> Node:
        paint = Canvas.fill if font is Font.BOLD else partial(Canvas.grey, grey=Grey.MIDDLE)
        bar = Drawing(paint, width=max(1, round(100 * count / max(atlas.totals.values()))), height=7)
        indent, figure = Space(0 if font is Font.BOLD else 5), Text(whole_number(count), font, "right", width=32)
        return Row([Row([indent, Text(name, font)], width=87), figure, Space(6), bar], height=14)

    text = _(
        "The pieces can stand in {arrangements:,} ways. Without turned and mirrored copies, that is {positions:,} "
        "positions. With best play, for the side to move:",
        arrangements=atlas.arrangements,
        positions=atlas.totals.total(),
    )
    parts: list[Node] = [Paragraph(text), Space(3)]
    for value, name in _VALUES.items():
        parts += [Rule(height=2), total(name(), atlas.total(value), Font.BOLD)]
        ends = [verdict for verdict in atlas.totals if verdict.value is value and verdict.plies is not None]
        for verdict in sorted(ends, key=lambda verdict: verdict.moves):
            when = ngettext("in {count} move", "in {count} moves", verdict.moves) if verdict.moves else _("blocked")
            parts.append(total(when, atlas.totals[verdict], Font.PLAIN))
        parts.append(Space(5))
    moral = Paragraph(_("The opening is a draw. To lose, you must walk into one of the losses."))
    return Column([*parts, Space(3), moral], at=_TEXT)


def _moves_and_draws(atlas: Atlas) -> Node:
    choices, wins, draws = atlas.choices, atlas.total(Value.WIN), atlas.total(Value.DRAW)
    mean = sum(choices) / atlas.totals.total()
    parts = {
        _("How many moves?"): _(
            "A player who is not blocked has from {fewest} to {most} moves. "
            "Over all positions, the mean is {mean:.1f}.",
            fewest=min(choices),
            most=max(choices),
            mean=mean,
        ),
        _("How many draws?"): _(
            "You may read that there are {others:,} draws. That is every position that the mover has not lost: "
            "the {wins:,} wins and the {draws:,} true draws together.",
            others=wins + draws,
            wins=wins,
            draws=draws,
        ),
    }
    return Column([_headed(*part, height=90) for part in parts.items()], at=_TEXT.move(0, 19))


def _headed(heading: str, text: str, height: int, gap: int = 5) -> Node:
    return Column([Heading(heading, Font.TITLE), Paragraph(text)], gap, height=height)


def _what_losses_share(atlas: Atlas) -> Node:
    losses = len(atlas.losses)
    rules = {
        CORNERS: (_("The loser's L covers a corner."), atlas.on_a_corner),
        MIDDLE: (_("The winner's L has two or more of the middle squares."), atlas.winner_in_the_middle),
        KILLERS: (
            _("A disc stands on a killer square: one of the eight between the corners."),
            losses - len(atlas.without_a_killer),
        ),
    }

    def shade(squares: int, canvas: Canvas, rect: Rect) -> None:
        board = LBoard(canvas, rect)
        board.lines()
        for cell in cells_in(squares):
            canvas.grey(board.rect(cell).inflate(-3, -3), Grey.MIDDLE)

    def row(squares: int, text: str, count: int) -> Node:
        words = _headed(_("In {some} of {all}", some=count, all=losses), text, height=79, gap=3)
        return Row([Drawing(partial(shade, squares), width=92), Column([Space(13), words])], gap=8, height=92)

    return Column([row(squares, *rule) for squares, rule in rules.items()], gap=5, at=Rect(4, 24, 232, 290))


def _exceptions(atlas: Atlas) -> Node:
    return Paragraph(
        _(
            "It is often said that every loss has a disc on a killer square. These {number} have none, and black loses "
            "all the same.",
            number=len(atlas.without_a_killer),
        ),
        at=_TEXT.move(0, 14).move_to(height=60),
    )


def _moral() -> Node:
    text = _("So trust the corner rule, which never fails. The killer squares are only the first place to look.")
    return Paragraph(text, Font.BOLD, at=Rect(7, 196, 227, 48))


def _judge(table: LTable, position: LPosition, move: LMove) -> str:
    worth, best = table.after(position, move), worth_of_places(table, position)[move.piece]
    return joined(_WORTH(worth), "" if worth.value is best.value else _("Try a disc."))
