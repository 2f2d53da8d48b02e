"""The Prefs slip."""

from functools import partial

from pygame import Rect

from game.newton.ui import Button, Link, Node, Nodes, Paragraph, Slip, _, check_box, picker
from game.newton.ui.slips import WHOLE_PAGE
from game.saves.notes import HAND
from game.saves.prefs import (
    BOLD,
    COLOURS,
    FINGERS_INK,
    HOLD_MS,
    NUMBERS,
    SHOW_CASE,
    SHOW_CLOCK,
    SOUND,
    STILL,
    SYSTEMS,
    Pref,
)
from game.saves.ray_prefs import SECOND_CHANCE, TICK_MARKERS
from scenes.kit.app import Context
from scenes.kit.switches import pref_picker, pref_switch

from .backups import Backups

_HOLD_TIMES = (150, 200, 250, 350, 500, 750, 1000)
_ROW = 16


class PrefsSlip(Slip):
    stands_alone = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.newton, WHOLE_PAGE, _("Prefs"))
        self._context = context
        self._languages = {"": _("As the system")} | context.languages.names()

    def buttons(self) -> Nodes:
        backups = Backups(self._context)
        return [Button(_("Back Up"), backups.back_up), Button(_("Restore"), backups.restore)]

    def _forget(self) -> None:
        self._context.prefs.set(HAND, [])
        self.say(_("Your own shapes are forgotten."))

    def fields(self) -> Nodes:
        context, fingers = self._context, self._context.prefs[FINGERS_INK]
        holds = sorted({*_HOLD_TIMES, context.prefs[HOLD_MS]})
        seconds = {ms: _("{seconds:g} s", seconds=ms / 1000) for ms in holds}
        switches = {
            SOUND: _("Sound"),
            SHOW_CASE: _("Show the case"),
            SHOW_CLOCK: _("Show the game's clock"),
            NUMBERS: _("Number the edge squares"),
            TICK_MARKERS: _("Tick the markers that my layout explains"),
            SECOND_CHANCE: _("A second chance after a wrong guess"),
        }
        if not self.newton.has_room_for_case:
            del switches[SHOW_CASE]
        tip = Rect(self.body.x, self.body.y + 13 * _ROW + 2, self.body.width, 24)
        forget = Link(_("Forget My Writing"), self._forget, at=tip.move_to(y=tip.y - _ROW - 2, height=_ROW))
        return [
            picker(self.newton, _("Language"), self._languages, context.languages.chosen, self._speak, _ROW),
            pref_picker(context, _("Hold time"), HOLD_MS, seconds, _ROW),
            self._screen(),
            pref_switch(context, _("Bold lines and symbols"), BOLD, _ROW),
            self._switch(_("No animations or flashing"), STILL, self.newton.is_still),
            *(pref_switch(context, label, pref, _ROW) for pref, label in switches.items()),
            None if fingers is None else self._switch(_("Fingers ink, as the stylus does"), FINGERS_INK, fingers),
            forget if context.prefs[HAND] else None,
            Paragraph(_("Hold the pen on any words, or press +, to read them in large type."), align="centre", at=tip),
        ]

    def _switch(self, label: str, pref: Pref[bool | None], is_on: bool) -> Node:
        return check_box(label, partial(self._context.prefs.set, pref, not is_on), is_on, _ROW)

    def _screen(self) -> Node:
        prefs = self._context.prefs
        colours = {SYSTEMS: _("As the system")} if self.newton.address else {}  # which only a browser tells
        colours |= {
            "classic": _("Classic"),
            "contrast": _("High contrast"),
            "backlit": _("Backlit"),
            "dark": _("Light on dark"),
        }
        current = prefs[COLOURS] if prefs[COLOURS] in colours else "classic"
        return picker(self.newton, _("Screen"), colours, current, partial(prefs.set, COLOURS), _ROW)

    def _speak(self, language: str) -> None:
        """The app is opened afresh, since its screens hold words that they have worked out."""
        context = self._context
        context.languages.choose(language)
        context.places.resume()
        PrefsSlip(context).show()
