"""Giving a player a name, and removing one."""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from pygame import Rect

from game.newton.drawing import Font, Point
from game.newton.ui import Action, Button, Icon, Nodes, Phrase, _
from game.player.names import LONGEST_NAME, MOST_PLAYERS, BadName, NameFault
from game.saves.members import Member
from game.saves.ray_prefs import ASKED_FOR_NAME
from scenes.kit.app import Context
from scenes.kit.dialogs import Question
from scenes.kit.text_field import FieldForm, FieldSlip, TextField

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


class NameSlip(FieldSlip):
    prompt = Phrase("Write a capital in each box, or tap Keys. Tap a letter to correct it, or scrub it out.")

    def __init__(self, context: Context, member: Member | None, on_added: Action = lambda: None) -> None:
        """Without a member, it adds one after another."""
        super().__init__(context.newton, Rect(0, 19, 240, 234), _("Rename") if member else _("New Player"))
        self._household, self._places, self._member = context.household, context.places, member
        self._on_added = on_added
        self.field = TextField(context, Rect(self.body.topleft, (self.body.width, 22)), _FORM)
        self.field.entry.set_text(member.name if member else "")

    def fields(self) -> Nodes:
        return [self.field.view(_("Name"), self.prompt())]

    def buttons(self) -> Nodes:
        finish = Button(_("Done") if self._member else _("Add"), self._finish, "return")
        buttons = [self.field.switch(), finish if self.has_writing else None]
        if self._member and len(self._household.members) > 1:
            buttons.insert(0, Button(_("Remove"), partial(self._ask_to_remove, self._member)))
        return buttons

    def on_text(self, text: str) -> None:
        self.field.entry.type("".join(filter(str.isprintable, text)))

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "ctrl+v":
            self.newton.paste_into(self, lambda text: self.on_text(" ".join(text[:100].split())))
        return key == "ctrl+v"

    @property
    def has_writing(self) -> bool:
        return self.field.boxes.is_waiting or self.field.entry.text != (self._member.name if self._member else "")

    def on_icon(self, icon: Icon) -> bool:
        if self.has_writing:
            self.say(_("Finish the name first."))
        return self.has_writing

    def _add(self) -> None:
        name = self.newton.canvas.cut_to_fit(self._household.add(self.field.entry.text).name, 130, Font.BOLD)
        self._on_added()
        self.field.entry.set_text("")
        self.field.say(_("{name} is added.\nWrite the next name, or close this.").format(name=name))

    def _on_named(self) -> None:
        self.close()

    def _finish(self) -> None:
        self.field.boxes.read()
        try:
            if self._member:
                self._household.rename(self._member, self.field.entry.text)
                self._on_named()
            else:
                self._add()
        except BadName as error:
            self.field.say(why_not(error.fault))

    def _ask_to_remove(self, member: Member) -> None:
        self.close()
        name = self.newton.canvas.cut_to_fit(self._household.name_of(member), 110, Font.BOLD)
        question = _("Remove {name}? You can bring them back in Names.").format(name=name)
        remove = Button(_("Remove"), partial(self._places.remove_player, member))
        Question(self.newton, question, [remove]).show()


class SigningSlip(NameSlip):
    """Asks a player who has no name for one, as their first result goes out."""

    prompt = Phrase("Your friends will see it beside your result. Write a capital in each box, or tap Keys.")

    def __init__(self, context: Context, send: Action) -> None:
        super().__init__(context, context.household.current)
        self.title, self._prefs, self._send = _("Your Name"), context.prefs, send

    def buttons(self) -> Nodes:
        chief = Button(_("Done"), self._finish) if self.has_writing else Button(_("Skip"), self._on_named)
        return [self.field.switch(), replace(chief, key="return")]

    def on_tap(self, point: Point) -> None:
        """A stray tap would leave the result uncopied."""
        if self.rect.collidepoint(point):
            super().on_tap(point)

    def _on_named(self) -> None:
        self._prefs.set(ASKED_FOR_NAME, True)
        self.close()
        self._send()
