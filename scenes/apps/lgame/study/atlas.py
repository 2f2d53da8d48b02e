"""The atlas: the solved game's totals, all its losses, what they share, and advice that follows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font, Grey
from game.newton.pen.press import Press
from game.newton.ui import (
    Action,
    Command,
    Control,
    Icon,
    Newton,
    PenArea,
    Phrase,
    _,
    draw_title,
    ngettext,
    whole_number,
)
from game.rules.lgame.position import LPosition, cells_in
from game.rules.lgame.round import BLACK, LRound
from game.solver.lgame.study import CORNERS, KILLERS, MIDDLE, Atlas, atlas_of, worth_of_places
from game.solver.lgame.table import LTable, Value
from scenes.kit import charts
from scenes.kit.pages import PagedScene
from scenes.kit.sheets import PICTURE, Sheet, draw_sheet

from ..board import LView
from ..phrases import ByValue
from ..places import LPlaces
from ..turn import Turn
from .moves import small_boards

_TEXT = Rect(7, 22, 227, 12)
_VALUES = {Value.WIN: Phrase("Wins"), Value.DRAW: Phrase("Draws"), Value.LOSS: Phrase("Losses")}
_WORTH = ByValue(
    Phrase("That wins in {count} move.", "That wins in {count} moves."),
    Phrase("That is safe: a draw."),
    Phrase("That loses in {count} move.", "That loses in {count} moves."),
)


class AtlasPage(NamedTuple):
    title: str
    draw: Callable[[Canvas], None] | None = None
    boards: tuple[LPosition, ...] = ()
    boards_top: int = 20
    sheet: Sheet | None = None


class AtlasScene(PagedScene):
    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._places = places
        self._table: LTable | None = None
        self._trial: TrialBoard | None = None
        self.newton.jobs.start(self, places.table.answer(), self._on_solved)

    def _on_solved(self, table: LTable) -> None:
        self._table, self._atlas = table, atlas_of(table)
        self._sheets: list[Sheet] = self.newton.canvas.assets.data("sheets/lgame-advice.json")

    @property
    def pages(self) -> list[AtlasPage]:
        if not self._table:
            return [AtlasPage(_("Thinking..."))]
        atlas = self._atlas
        blocked, doomed, odd = tuple(atlas.blocked), tuple(atlas.doomed), tuple(atlas.without_a_killer)
        return [
            AtlasPage(_("The whole game"), partial(_draw_totals, atlas)),
            AtlasPage(_("Moves and draws"), partial(_draw_moves_and_draws, atlas)),
            AtlasPage(_("The {number} blocks").format(number=len(blocked)), _draw_foot, blocked),
            AtlasPage(_("The {number} that lead there").format(number=len(doomed)), _draw_foot, doomed),
            AtlasPage(_("What the losses share"), partial(_draw_shared, atlas)),
            AtlasPage(_("The {number} exceptions").format(number=len(odd)), partial(_draw_exceptions, atlas), odd, 100),
            *(AtlasPage(_(sheet["title"]), sheet=sheet) for sheet in self._sheets),
        ]

    def page_titles(self) -> list[str]:
        return [page.title for page in self.pages]

    def on_turned(self) -> None:
        sheet = self.pages[self.page].sheet
        self._trial = TrialBoard(self.newton, self._table, sheet) if sheet and self._table else None
        self.area = self._trial.area if self._trial else PenArea()

    def on_icon(self, icon: Icon) -> bool:
        return bool(self._trial and self._trial.on_icon(icon)) or super().on_icon(icon)

    def commands(self) -> list[Command]:
        sheet = self.pages[self.page].sheet
        return [Command(_("Study"), self._opener(LPosition.parse(sheet["board"])), "s")] if sheet else []

    def _opener(self, position: LPosition) -> Action:
        return partial(self._places.study, LRound(position))

    def controls(self) -> list[Control]:
        page = self.pages[self.page]
        boards = [(position, self._atlas.losses[position], self._opener(position)) for position in page.boards]
        return [*small_boards(boards, BLACK, page.boards_top), *super().controls()]

    def draw(self, canvas: Canvas) -> None:
        pages = self.pages
        page = pages[self.page]
        draw_title(canvas, page.title, _("Atlas {page} of {pages}").format(page=self.page + 1, pages=len(pages)))
        if page.sheet and self._trial:
            draw_sheet(canvas, page.sheet, self._trial, self.press)
        elif page.draw:
            page.draw(canvas)


def _draw_foot(canvas: Canvas) -> None:
    canvas.text(_("Black is to move. Tap one."), Rect(24, STATUS.y, 133, STATUS.height))


def _draw_totals(atlas: Atlas, canvas: Canvas) -> None:
    text = _(
        "The pieces can stand in {arrangements:,} ways. Without turned and mirrored copies, that is {positions:,} "
        "positions. With best play, for the side to move:"
    ).format(arrangements=atlas.arrangements, positions=atlas.totals.total())
    line = _TEXT.move_to(y=canvas.paragraph(text, _TEXT.move_to(height=48)) + 6)
    for value, name in _VALUES.items():
        charts.draw_rule(canvas, line.y - 3, line)
        _draw_total(canvas, line, name(), atlas.total(value), atlas, Font.BOLD)
        ends = [verdict for verdict in atlas.totals if verdict.value is value and verdict.plies is not None]
        for verdict in sorted(ends, key=lambda verdict: verdict.moves):
            line = line.move(0, 14)
            when = ngettext("in {count} move", "in {count} moves", verdict.moves) if verdict.moves else _("blocked")
            _draw_total(canvas, line.inflate(-10, 0).move(5, 0), when, atlas.totals[verdict], atlas, Font.PLAIN)
        line = line.move(0, 21)
    canvas.paragraph(
        _("The opening is a draw. To lose, you must walk into one of the losses."), line.move_to(height=24)
    )


def _draw_moves_and_draws(atlas: Atlas, canvas: Canvas) -> None:
    choices, wins, draws = atlas.choices, atlas.total(Value.WIN), atlas.total(Value.DRAW)
    mean = sum(choices) / atlas.totals.total()
    moves = _(
        "A player who is not blocked has from {fewest} to {most} moves. Over all positions, the mean is {mean:.1f}."
    )
    quoted = _(
        "You may read that there are {others:,} draws. That is every position that the mover has not lost: "
        "the {wins:,} wins and the {draws:,} true draws together."
    )
    parts = {
        _("How many moves?"): moves.format(fewest=min(choices), most=max(choices), mean=mean),
        _("How many draws?"): quoted.format(others=wins + draws, wins=wins, draws=draws),
    }
    for row, (heading, text) in enumerate(parts.items()):
        line = _TEXT.move(0, 18 + 90 * row).move_to(height=16)
        canvas.text(heading, line, Font.TITLE)
        canvas.paragraph(text, line.move(0, 20).move_to(height=60))


def _draw_total(canvas: Canvas, line: Rect, name: str, count: int, atlas: Atlas, font: Font) -> None:
    canvas.text(name, line.move_to(width=76), font)
    canvas.text(whole_number(count), Rect(94, line.y, 32, line.height), font, "right")
    bar = Rect(132, line.y + 3, max(1, round(100 * count / max(atlas.totals.values()))), 7)
    if font is Font.BOLD:
        canvas.fill(bar)
    else:
        canvas.grey(bar, Grey.MIDDLE)


def _draw_shared(atlas: Atlas, canvas: Canvas) -> None:
    losses = len(atlas.losses)
    rules = {
        CORNERS: (_("The loser's L covers a corner."), atlas.on_a_corner),
        MIDDLE: (_("The winner's L has two or more of the middle squares."), atlas.winner_in_the_middle),
        KILLERS: (
            _("A disc stands on a killer square: one of the eight between the corners."),
            losses - len(atlas.without_a_killer),
        ),
    }
    for row, (squares, (text, count)) in enumerate(rules.items()):
        view = LView(canvas, Rect(4, 24 + 97 * row, 92, 92))
        view.board()
        for cell in cells_in(squares):
            canvas.grey(view.rect(cell).inflate(-3, -3), Grey.MIDDLE)
        words = Rect(104, view.grid.y + 8, 132, 16)
        canvas.text(_("In {some} of {all}").format(some=count, all=losses), words, Font.TITLE)
        canvas.paragraph(text, words.move(0, 18).move_to(height=60))


def _draw_exceptions(atlas: Atlas, canvas: Canvas) -> None:
    text = _(
        "It is often said that every loss has a disc on a killer square. These {number} have none, and black loses "
        "all the same."
    )
    canvas.paragraph(text.format(number=len(atlas.without_a_killer)), _TEXT.move(0, 14).move_to(height=60))
    canvas.paragraph(
        _("So trust the corner rule, which never fails. The killer squares are only the first place to look."),
        Rect(7, 196, 227, 48),
        Font.BOLD,
    )
    _draw_foot(canvas)


class TrialBoard:
    def __init__(self, newton: Newton, table: LTable, sheet: Sheet) -> None:
        self._table, self._position = table, LPosition.parse(sheet["board"])
        self.area = Turn(newton, LView(newton.canvas, PICTURE), self._position, BLACK, has_done=False)
        self.area.line = _(sheet["try"])

    @property
    def line(self) -> str:
        move = self.area.move
        if not move or self.area.lifted:
            return self.area.line
        worth, best = self._table.after(self._position, move), worth_of_places(self._table, self._position)[move.piece]
        return _WORTH(worth) if worth.value is best.value else " ".join([_WORTH(worth), _("Try a disc.")])

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        self.area.draw(canvas, press)

    def on_icon(self, icon: Icon) -> bool:
        return self.area.on_icon(icon)
