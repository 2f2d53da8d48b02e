"""The L game's Teach Me: four things to do, which the table judges, and then a game."""

from functools import partial

from game.newton.ui import Button, Screen, Sound, TitleLine, _
from game.rules.lgame.position import OPENING, LMove, LPosition
from game.rules.lgame.round import LRound
from game.saves.ray_prefs import LEARNED
from game.solver.lgame.study import CORNERS
from scenes.kit.bars import interlude
from scenes.kit.pages import PagedScene
from scenes.kit.sheets import Sheet, sheet_view

from ..places import LPlaces
from ..turn import Turn, turn_on

CASUAL = 2


def fault_in(goal: str, position: LPosition, move: LMove) -> str:
    """What a move lacks to meet a page's goal; "" if it meets it."""
    if goal == "disc" and move.discs == position.discs:
        return _("Good. Now tap a disc, and a free square.")
    if goal == "win" and position.play(move).places():
        return _("It can still move. Try a disc, or Undo.")
    if goal == "corner" and move.piece & CORNERS:
        return _("That covers a corner. Try another place.")
    return ""


class LCourse(PagedScene):
    figure: Turn | None
    is_a_lesson = True

    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._places, self._prefs, self.on_close_box = places, places.context.prefs, places.context.places.go_home
        self.sheets: list[Sheet] = self.newton.canvas.assets.data("courses/lgame.json")
        left = (page for page, sheet in enumerate(self.sheets) if f"lgame/{sheet['goal']}" not in self._prefs[LEARNED])
        self.page = next(left, 0)
        self.on_turned()

    def on_turned(self) -> None:
        self.figure = turn_on(self.newton, self.sheets[self.page], self._judge) if self.sheets[self.page :] else None

    def _judge(self, position: LPosition, move: LMove) -> str:
        goal, learned = self.sheets[self.page]["goal"], self._prefs[LEARNED]
        if not ((fault := fault_in(goal, position, move)) or f"lgame/{goal}" in learned):
            self._prefs.set(LEARNED, learned | {f"lgame/{goal}"})
            self.newton.play(Sound.WIN)
        return fault or _("Right. Tap Next.")

    def page_titles(self) -> list[str]:
        return [*(_(sheet["title"]) for sheet in self.sheets), _("The end")]

    def view(self) -> Screen:
        if self.figure:
            body, line = sheet_view(self.sheets[self.page], self.figure, self.press)
        else:
            play = Button(_("Play"), partial(self._places.begin, LRound(OPENING, CASUAL)), "return")
            body, line = interlude(_("Now a game."), _("Casual takes any win in one."), play), None
        return Screen(TitleLine(self.page_titles()[self.page], [self.place]), body, line, self.bar())
