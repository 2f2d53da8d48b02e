"""The players who have been removed: bringing one back, or erasing one for good."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Control, Scene, _, draw_title
from game.player.names import BadName, NameFault
from game.saves.members import Removed
from scenes.kit import charts
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.dialogs import Notice, Question
from scenes.kit.scrolling import RowLink, Scroll

from .naming import why_not


def name_of(removed: Removed) -> str:
    return removed.name or _("No name")


class RemovedPlayers(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._household = context.household
        self._list = Scroll(Rect(4, 22, 233, 231), 21, lambda: len(self._household.removed))

    def _links(self, row: Rect, removed: Removed) -> list[Control]:
        links: list[Control] = []
        for label, action in ((_("erase"), self._ask_to_erase), (_("bring back"), self._bring_back)):
            width = self.newton.canvas.width_of(label) + 10
            rect = row.move_to(width=width).move_to(right=links[0].rect.x if links else row.right)
            links.insert(0, RowLink(rect, label, partial(action, removed), self._list))
        return links

    def controls(self) -> list[Control]:
        rows = (self._links(row, self._household.removed[place]) for place, row in self._list.rows())
        return [*(link for links in rows for link in links), self._list, *status_bar(self, [], [], self.close)]

    def _bring_back(self, removed: Removed) -> None:
        try:
            is_back = self._household.bring_back(removed)
        except BadName as error:
            advice = [_("Rename them first.")] if error.fault is NameFault.TAKEN else []
            self._tell(" ".join([why_not(error.fault), *advice]))
            return
        if is_back:
            self.close()
        else:
            self._tell(_("That player's files can't be moved just now, so they stay."))

    def _ask_to_erase(self, removed: Removed) -> None:
        name = self.newton.canvas.cut_to_fit(name_of(removed), 90, Font.BOLD)
        question = _("Erase {name} for good? Only earlier backups will have them.").format(name=name)
        erase = Command(_("Erase"), partial(self._erase, removed))
        self.newton.navigator.cover(Question(self.newton, question, [erase], refusal=_("Keep")))

    def _erase(self, removed: Removed) -> None:
        if not self._household.erase(removed):
            self._tell(_("Some of that player's files can't be erased just now."))
        elif not self._household.removed:
            self.close()

    def _tell(self, text: str) -> None:
        self.newton.navigator.cover(Notice(self.newton, text))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Removed Players"))
        for place, row in self._list.rows():
            removed = self._household.removed[place]
            room = Rect(row.x + 2, row.y, self._links(row, removed)[0].rect.x - row.x - 2, row.height)
            canvas.text(canvas.cut_to_fit(name_of(removed), room.width, Font.HAND), room, Font.HAND)
            charts.draw_rule(canvas, row.bottom - 1, row)
        about = _("Their games and notes are kept, and go into every backup, until you erase them.")
        canvas.paragraph(about, Rect(6, 270, 228, 36))
