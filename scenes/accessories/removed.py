"""The players who have been removed: bringing one back, or erasing one for good."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Button,
    Column,
    Group,
    Link,
    List,
    Node,
    Paragraph,
    Row,
    Rule,
    Scene,
    Screen,
    Scroll,
    Space,
    Text,
    TitleLine,
    _,
    joined,
)
from game.player.names import BadName, NameFault
from game.saves.members import Member
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.dialogs import Notice, Question

from .naming import why_not


class RemovedPlayers(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._household = context.household
        self._scroll = Scroll()

    def view(self) -> Screen:
        rows = List(self._scroll, len(self._household.removed), 21, self._row, at=Rect(4, 22, 233, 231))
        about = _("Their games and notes are kept, and go into every backup, until you erase them.")
        return Screen(
            TitleLine(_("Removed Players")), [rows], Paragraph(about, at=Rect(6, 270, 228, 36)), status_bar(self)
        )

    def _row(self, place: int) -> Node:
        name = self._household.name_of(removed := self._household.removed[place])
        bring_back = Link(_("bring back"), partial(self._bring_back, removed), state=name)
        erase = Link(_("erase"), partial(self._ask_to_erase, removed), state=name)
        line = Row([Space(2), Text(name, Font.HAND, may_be_cut=True), bring_back, erase])
        return Group([line, Column([Space(), Rule()])])

    def _bring_back(self, removed: Member) -> None:
        try:
            self._household.bring_back(removed)
        except BadName as error:
            advice = [_("Rename them first.")] if error.fault is NameFault.TAKEN else []
            Notice(self.newton, joined(why_not(error.fault), *advice)).show()
        else:
            self.close()

    def _ask_to_erase(self, removed: Member) -> None:
        name = self.newton.canvas.cut_to_fit(self._household.name_of(removed), 90, Font.BOLD)
        question = _("Erase {name} for good? Only earlier backups will have them.", name=name)
        erase = Button(_("Erase"), partial(self._erase, removed))
        Question(self.newton, question, erase).show()

    def _erase(self, removed: Member) -> None:
        self._household.erase(removed)
        if not self._household.removed:
            self.close()
