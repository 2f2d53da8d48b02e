"""Stepping through a finished L game, with a better move after each mistake."""

from functools import partial
from typing import NamedTuple

from game.newton.drawing import BOARD, Canvas
from game.newton.ui import Command, Newton, Phrase, _, draw_title
from game.rules.lgame import LMove
from game.rules.lround import BLACK, PERSON, LRound
from game.solver.lplay import simplest_best_move
from game.solver.ltable import LTable, Value
from game.solver.work import SharedWork

from ..pages.paged import PagedScene
from ..parts import panel
from .view import LView
from .words import SIDES, ByValue

_FROM_HERE = ByValue(
    Phrase(
        "With best play from here, it is a win in {count} move for that side.",
        "With best play from here, it is a win in {count} moves for that side.",
    ),
    Phrase("With best play from here, it is a draw for that side."),
    Phrase(
        "With best play from here, it is a loss in {count} move for that side.",
        "With best play from here, it is a loss in {count} moves for that side.",
    ),
)
_BEFORE = ByValue(
    Phrase("It was a win in {count} move.", "It was a win in {count} moves."),
    Phrase("It was a draw."),
    Phrase("It was a loss in {count} move.", "It was a loss in {count} moves."),
)
_AFTER = ByValue(
    Phrase("After this move it is a win in {count} move.", "After this move it is a win in {count} moves."),
    Phrase("After this move it is a draw."),
    Phrase("After this move it is a loss in {count} move.", "After this move it is a loss in {count} moves."),
)
_KEEPS = ByValue(
    Phrase("It keeps the game a win in {count} move.", "It keeps the game a win in {count} moves."),
    Phrase("It keeps the game a draw."),
    Phrase("It keeps the game a loss in {count} move.", "It keeps the game a loss in {count} moves."),
)


class Page(NamedTuple):
    title: str
    heading: str
    text: str
    ply: int = 0
    move: LMove | None = None  # made from the position at `ply`


class LReviewScene(PagedScene):
    def __init__(self, newton: Newton, round_: LRound, table: SharedWork[LTable]) -> None:
        super().__init__(newton)
        self._round, self._view = round_, LView(newton.canvas, BOARD)
        self.pages = [Page(_("Summary"), _("Thinking..."), "")]
        self.decisive: int | None = None  # the page of the move that threw the game away
        newton.jobs.start(self, table.answer(), self._study)

    def _who(self, side: int) -> str:
        if self._round.level == PERSON:
            return SIDES[side]()
        return _("You") if side == BLACK else _("Newton")

    def _blame(self, side: int, was_won: bool) -> str:
        if self._round.level != PERSON and side == BLACK:
            return (
                _("You threw the win away at move {number}.") if was_won else _("You threw it away at move {number}.")
            )
        return (
            _("{who} threw the win away at move {number}.") if was_won else _("{who} threw it away at move {number}.")
        )

    def _study(self, table: LTable) -> None:
        round_, pages = self._round, self.pages
        summary = _("Nobody threw anything away.")
        for ply, (position, move) in enumerate(zip(round_.positions, round_.moves, strict=False)):
            if not isinstance(move, LMove):
                break
            side, could, did = round_.side_at(ply), table.verdict(position), table.after(position, move)
            blanks = {"number": ply // 2 + 1, "who": self._who(side)}
            title = "{number}. {who}".format(**blanks)
            # In a puzzle, a slower win is a mistake too.
            if did.value is could.value and not (round_.goal and did != could and could.value is Value.WIN):
                text = " ".join([_("No mistake."), _FROM_HERE(did)])
                pages.append(Page(title, _("Move {number}: {who}").format(**blanks), text, ply, move))
                continue
            if side != round_.winner and not (round_.goal and self.decisive):
                self.decisive, summary = len(pages), self._blame(side, could.value is Value.WIN).format(**blanks)
            text = " ".join([_BEFORE(could), _AFTER(did), _("The next page has a better one.")])
            pages.append(Page(f"{title} ?", _("Move {number}: {who}. A mistake!").format(**blanks), text, ply, move))
            heading, better = _("Move {number}: this was better.").format(**blanks), simplest_best_move(table, position)
            pages.append(Page("    " + _("better"), heading, _KEEPS(could), ply, better))
        pages[0] = Page(_("Summary"), summary, _("This is how the game began. Step through it with the arrows."))

    def page_titles(self) -> list[str]:
        return [page.title for page in self.pages]

    def commands(self) -> list[Command]:
        if self.decisive and self.decisive != self.page:
            return [Command(_("The Mistake"), partial(self.turn_to, self.decisive), "m")]
        return []

    def draw(self, canvas: Canvas) -> None:
        page = self.pages[self.page]
        position, side = self._round.positions[page.ply], self._round.side_at(page.ply)
        draw_title(canvas, _("Review"), _("page {page} of {pages}").format(page=self.page + 1, pages=len(self.pages)))
        if page.move:
            self._view.position(position.play(page.move), 1 - side, before=position)
        else:
            self._view.position(position, side)
        panel.draw_card(canvas, page.heading, page.text)
