"""Stepping through a finished L game, with a better move after each mistake."""

from functools import partial
from typing import NamedTuple

from game.newton.drawing import BOARD
from game.newton.ui import Button, Phrase, Screen, TitleLine, _, joined
from game.player.puzzles import note_shown
from game.rules.lgame.position import LMove
from game.rules.lgame.round import BLACK, PERSON, LRound
from game.solver.lgame.play import simplest_best_move
from game.solver.lgame.study import decisive_mistake, mistakes
from game.solver.lgame.table import LTable, Value
from scenes.kit import panel
from scenes.kit.pages import PagedScene
from scenes.kit.share.sending import Shareable

from ..board import LBoard
from ..phrases import SIDES, ByValue, share_position
from ..places import LPlaces

_FROM_HERE = ByValue(
    Phrase(
        "With best play, that side now wins in {count} move.", "With best play, that side now wins in {count} moves."
    ),
    Phrase("With best play, it is a draw."),
    Phrase(
        "With best play, that side now loses in {count} move.", "With best play, that side now loses in {count} moves."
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


class LReviewPage(NamedTuple):
    title: str
    heading: str
    text: str
    ply: int = 0
    move: LMove | None = None  # made from the position at `ply`
    has_an_end: bool = False  # best play after that move blocks an L
    is_better: bool = False  # than the move that was made


class LReviewScene(PagedScene):
    def __init__(self, places: LPlaces, round_: LRound) -> None:
        super().__init__(places.context.newton)
        self._places, self._round, self.board = places, round_, LBoard(self.newton.canvas, BOARD)
        self.pages = [LReviewPage(_("Summary"), _("Thinking..."), "")]
        self.decisive: int | None = None  # the page of the move that threw the game away
        self.work_on(places.table.answer(), self._judge)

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

    def _judge(self, table: LTable) -> None:
        round_, pages = self._round, self.pages
        summary = _("Nobody threw anything away.")
        wrong = mistakes(table, round_)
        decisive = decisive_mistake(table, round_)
        for ply, (position, move) in enumerate(zip(round_.positions, round_.turns_played, strict=False)):
            side, could, did = round_.side_at(ply), table.verdict(position), table.after(position, move)
            blanks = {"number": ply // 2 + 1, "who": self._who(side)}
            title, has_an_end = "{number}. {who}".format(**blanks), (did.plies or 0) > 1
            if ply not in wrong:
                text = joined(_("No mistake."), _FROM_HERE(did))
                pages.append(LReviewPage(title, _("Move {number}: {who}", **blanks), text, ply, move, has_an_end))
                continue
            if ply == decisive:
                self.decisive, summary = len(pages), self._blame(side, could.value is Value.WIN).format(**blanks)
            heading = _("Move {number}: {who}. A mistake!", **blanks)
            text = joined(_BEFORE(could), _AFTER(did), _("The next page has a better one."))
            pages.append(LReviewPage(f"{title} ?", heading, text, ply, move, has_an_end))
            heading, better = _("Move {number}: this was better.", **blanks), simplest_best_move(table, position)
            pages.append(
                LReviewPage(
                    "    " + _("better"), heading, _KEEPS(could), ply, better, (could.plies or 0) > 1, is_better=True
                )
            )
        pages[0] = LReviewPage(_("Summary"), summary, _("This is how the game began. Step through it with the arrows."))

    @property
    def _line(self) -> LRound:
        """The game up to what this page shows."""
        page = self.pages[self.page]
        before = self._round.up_to(page.ply)
        return before.play(page.move) if page.move else before

    def shareable(self) -> Shareable:
        return share_position(self._line.position)

    def on_turned(self) -> None:
        if self._round.goal and self.pages[self.page].is_better:
            note_shown(self._places.context.prefs, self._round.start)

    def _study(self, watch: bool = False) -> None:
        line = self._line
        self._places.study(line if watch or self.pages[self.page].is_better else self._round, len(line.later), watch)

    def page_titles(self) -> list[str]:
        return [page.title for page in self.pages]

    def view(self) -> Screen:
        page, buttons = self.pages[self.page], []
        position, side = self._round.positions[page.ply], self._round.side_at(page.ply)
        if page.has_an_end:
            buttons.append(Button(_("Watch"), partial(self._study, watch=True), "w"))
        if page.is_better and not (self._line.is_over or self._round.up_to(page.ply).is_computers_turn):
            buttons.append(Button(_("Try It"), partial(self._places.begin, self._line, is_practice=True), "t"))
        mistake = None
        if self.decisive and self.decisive != self.page:
            mistake = Button(_("The Mistake"), partial(self.turn_to, self.decisive), "m")
        shown = (position.play(page.move), 1 - side, position) if page.move else (position, side, None)
        card = panel.Card(page.heading, page.text, [panel.stacked(self.newton.canvas, buttons)])
        bar = self.bar(Button(_("Study"), self._study, "s"), mistake)
        return Screen(TitleLine(_("Review"), [self.place]), [self.board.still(*shown)], card, bar)
