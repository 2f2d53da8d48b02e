"""Stepping through a finished L game, with a better move after each mistake."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import BOARD
from game.newton.ui.bars import Command, draw_title
from game.rules.lgame import LMove
from game.rules.lround import BLACK, PERSON, LRound
from game.solver.lplay import best_moves
from game.solver.ltable import LTable, Value

from ..pages.paged import PagedScene
from ..parts import panel
from .assist import simplest
from .view import SIDES, LView
from .words import worth

if TYPE_CHECKING:
    from .program import LGame


@dataclass(frozen=True)
class Page:
    title: str
    heading: str
    text: str
    ply: int = 0
    move: LMove | None = None  # made from the position at `ply`


class LReviewScene(PagedScene):
    def __init__(self, program: LGame, round_: LRound) -> None:
        super().__init__(program.kit.newton)
        self._round, self._view = round_, LView(self.newton.canvas, BOARD)
        self.pages = [Page("Summary", "Thinking...", "")]
        self.decisive: int | None = None  # the page of the move that threw the game away
        self.newton.jobs.start(self, program.table(), self._study)

    def _who(self, ply: int) -> str:
        side = self._round.side_at(ply)
        return SIDES[side] if self._round.level == PERSON else "You" if side == BLACK else "Newton"

    def _study(self, table: LTable) -> None:
        round_, pages = self._round, self.pages
        summary = "Nobody threw anything away."
        for ply, move in enumerate(move for move in round_.moves if isinstance(move, LMove)):
            position, who, number = round_.positions[ply], self._who(ply), ply // 2 + 1
            could, did = table.verdict(position), table.after(position, move)
            # In a puzzle, a slower win is a mistake too.
            if did.value is could.value and not (round_.goal and did != could and could.value is Value.WIN):
                pages.append(
                    Page(
                        f"{number}. {who}",
                        f"Move {number}: {who}",
                        f"No mistake. With best play from here, it is {worth(did)} for that side.",
                        ply,
                        move,
                    )
                )
                continue
            if round_.side_at(ply) != round_.winner and not (round_.goal and self.decisive):
                self.decisive = len(pages)
                summary = f"{who} threw {'the win' if could.value is Value.WIN else 'it'} away at move {number}."
            text = f"It was {worth(could)}. After this move it is {worth(did)}. The next page has a better one."
            pages.append(Page(f"{number}. {who} ?", f"Move {number}: {who}. A mistake!", text, ply, move))
            better = simplest(position, best_moves(table, position))
            pages.append(
                Page(
                    "    better", f"Move {number}: this was better.", f"It keeps the game {worth(could)}.", ply, better
                )
            )
        pages[0] = Page("Summary", summary, "This is how the game began. Step through it with the arrows.")

    def page_titles(self) -> list[str]:
        return [page.title for page in self.pages]

    def commands(self) -> list[Command]:
        decisive = self.decisive
        return (
            [Command("The Mistake", lambda: self.turn_to(decisive), "m")] if decisive and decisive != self.page else []
        )

    def draw(self, canvas: Canvas) -> None:
        page = self.pages[self.page]
        position, side = self._round.positions[page.ply], self._round.side_at(page.ply)
        draw_title(canvas, "Review", f"page {self.page + 1} of {len(self.pages)}")
        if page.move:
            self._view.position(position.play(page.move), 1 - side, before=position)
        else:
            self._view.position(position, side)
        panel.draw_card(canvas, page.heading, page.text)
