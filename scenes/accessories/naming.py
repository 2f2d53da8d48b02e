"""Giving a player a name, and removing one."""

from collections.abc import Hashable
from functools import partial
from string import ascii_uppercase

from pygame import Rect

from game.newton.drawing import Font, Point
from game.newton.ui import Action, Button, Icon, Nodes, Phrase, Slip, _, joined
from game.player.names import LONGEST_NAME, MOST_PLAYERS, BadName, NameFault
from game.saves.members import Member
from game.saves.prefs import FINGERS_INK
from scenes.kit.app import Context
from scenes.kit.dialogs import Question
from scenes.kit.text_field import FieldForm, TextField

_FORM = FieldForm(ascii_uppercase, columns=6, rows=3, last_key=" ")
_FAULTS = {
    NameFault.EMPTY: Phrase("Write a name first."),
    NameFault.TOO_LONG: Phrase("A name has at most {longest} characters."),
    NameFault.UNPRINTABLE: Phrase("That name has a character that is not text."),
    NameFault.TAKEN: Phrase("Another player has that name."),
    NameFault.TOO_MANY: Phrase("A Newton has room for {most} players."),
}


def why_not(fault: NameFault) -> str:
    return _FAULTS[fault](longest=LONGEST_NAME, most=MOST_PLAYERS)


class NameSlip(Slip):
    def __init__(self, context: Context, member: Member | None, then: Action, is_to_sign: bool = False) -> None:
        """Without a member, it adds one after another. `is_to_sign` as a first result goes out, which `then` sends."""
        title = _("Your Name") if is_to_sign else _("Rename") if member else _("New Player")
        super().__init__(context.newton, Rect(0, 19, 240, 234), title)
        self._household, self._places, self._member = context.household, context.places, member
        self._then, self._is_to_sign, self._name = then, is_to_sign, member.name if member else ""
        self.field = TextField(context, Rect(self.body.topleft, (self.body.width, 22)), _FORM)
        self.field.entry.set_text(self._name)
        if self.newton.raise_keyboard and context.prefs[FINGERS_INK] is None:  # a phone that has met no stylus
            self.field.swap()

    @property
    def has_writing(self) -> bool:
        return self.field.boxes.is_waiting or self.field.entry.text != self._name

    def fields(self) -> Nodes:
        why = _("Your friends will see it beside your result.") if self._is_to_sign else ""
        how = _("Tap the line to type.") if self.field.shows_keys else _("Write a capital in each box, or tap Keys.")
        mending = "" if why or self.field.shows_keys else _("Tap a letter to correct it, or scrub it out.")
        return [self.field.view(_("Name"), joined(why, how, mending))]

    def buttons(self) -> Nodes:
        remove, chief = None, Button(_("Skip"), self.closing(self._then), "return") if self._is_to_sign else None
        if self._member and self._household.others and not self._is_to_sign:
            remove = Button(_("Remove"), partial(self._ask_to_remove, self._member))
        if self.has_writing:
            chief = Button(_("Done") if self._member else _("Add"), self._finish, "return")
        return [remove, self.field.switch(), chief]

    def tick(self, is_in_view: bool) -> None:
        self.field.boxes.tick(self.press)
        self.is_sticky = self.has_writing or self._is_to_sign

    def pulse(self) -> Hashable:
        return self.field.boxes.is_waiting

    def on_closed(self) -> None:
        self.field.entry.close()

    def on_text(self, text: str) -> None:
        self.field.entry.type("".join(filter(str.isprintable, text)))

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "ctrl+v":
            self.newton.paste_into(self, lambda text: self.on_text(" ".join(text[:100].split())))
        return key == "ctrl+v"

    def on_icon(self, icon: Icon) -> bool:
        if self.has_writing:
            self.say(_("Finish the name first."))
        return self.has_writing

    def _finish(self) -> None:
        self.field.boxes.read()
        try:
            if self._member:
                self._household.rename(self._member, self.field.entry.text)
                self.close()
            else:
                name = self.newton.canvas.cut_to_fit(self._household.add(self.field.entry.text).name, 130, Font.BOLD)
                self.field.entry.set_text("")
                self.field.say(_("{name} is added.\nWrite the next name, or close this.", name=name))
        except BadName as error:
            self.field.say(why_not(error.fault))
        else:
            self._then()

    def _ask_to_remove(self, member: Member) -> None:
        self.close()
        name = self.newton.canvas.cut_to_fit(self._household.name_of(member), 110, Font.BOLD)
        question = _("Remove {name}? You can bring them back in Names.", name=name)
        remove = Button(_("Remove"), partial(self._places.remove_player, member))
        Question(self.newton, question, remove).show()
