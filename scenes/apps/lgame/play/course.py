"""The L game's Teach Me: four things to do, which the table judges, and then a game."""

from functools import partial

from game.newton.drawing import Font
from game.newton.pen.press import Press
from game.newton.ui import Action, Button, Icon, Node, Screen, Sound, TitleLine, _
from game.rules.lgame.position import START, LMove, LPosition
from game.rules.lgame.round import BLACK, LRound
from game.saves.ray_prefs import LEARNED
from game.solver.lgame.study import CORNERS
from scenes.kit.bars import big_button, headline, note
from scenes.kit.pages import PagedScene
from scenes.kit.sheets import PICTURE, Sheet, sheet_view

from ..board import LBoard
from ..places import LPlaces
from ..turn import Turn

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


class _Task:
    def __init__(self, places: LPlaces, sheet: Sheet) -> None:
        newton, self._goal, self._position = places.context.newton, sheet["goal"], LPosition.parse(sheet["board"])
        self.turn = Turn(newton, LBoard(newton.canvas, PICTURE), self._position, BLACK, has_done=False)
        self.key = f"lgame/{self._goal}"

    @property
    def is_met(self) -> bool:
        return bool(self.turn.move and not fault_in(self._goal, self._position, self.turn.move))

    @property
    def line(self) -> str:
        if not self.turn.move or self.turn.lifted:
            return self.turn.line
        return fault_in(self._goal, self._position, self.turn.move) or _("Right. Tap Next.")

    def view(self, press: Press | None) -> Node:
        return self.turn.view(press)

    def on_icon(self, icon: Icon) -> bool:
        return self.turn.on_icon(icon)


class LCourse(PagedScene):
    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._places, self._prefs, self.on_close_box = places, places.context.prefs, places.context.places.go_home
        self.sheets: list[Sheet] = self.newton.canvas.assets.data("courses/lgame.json")
        self.tasks = [_Task(places, sheet) for sheet in self.sheets]
        self.page = next((page for page, task in enumerate(self.tasks) if task.key not in self._prefs[LEARNED]), 0)

    def page_titles(self) -> list[str]:
        return [*(_(sheet["title"]) for sheet in self.sheets), _("The end")]

    def forward(self, turn: Action) -> Node:
        return Button(_("Next"), turn, "return")

    def tick(self, is_in_view: bool) -> None:
        if met := {task.key for task in self.tasks if task.is_met} - self._prefs[LEARNED]:
            self._prefs.set(LEARNED, self._prefs[LEARNED] | met)
            self.newton.play(Sound.WIN)

    def on_icon(self, icon: Icon) -> bool:
        return any(task.on_icon(icon) for task in self.tasks[self.page : self.page + 1]) or super().on_icon(icon)

    def view(self) -> Screen:
        place = _("{number} of {count}", number=self.page + 1, count=len(self.tasks) + 1)
        if self.page < len(self.tasks):
            body, line = sheet_view(self.sheets[self.page], self.tasks[self.page], self.press)
        else:
            play = Button(_("Play"), partial(self._places.begin, LRound(LPosition.parse(START), CASUAL)), "return")
            about = note(_("Casual takes any win in one."), 154, Font.BOLD)
            body, line = [headline(_("Now a game."), 114), about, big_button(play, 182)], None
        return Screen(TitleLine(self.page_titles()[self.page], [place]), body, line, self.bar())
