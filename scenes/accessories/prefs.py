"""The Prefs slip."""

from pygame import Rect

from game.newton.ui import Button, Link, Nodes, Paragraph, Slip, _, picker
from game.newton.ui.slips import WHOLE_PAGE
from game.saves.prefs import APP, BOLD, COLOURS, HOLD_MS, NUMBERS, SHOW_CASE, SHOW_CLOCK, SOUND, STILL
from game.saves.ray_prefs import FAIR_DEALS, SECOND_CHANCE, TICK_MARKERS
from scenes.kit.app import Context
from scenes.kit.switches import pref_picker, pref_switch

from .backups import Backups

_HOLD_TIMES = (150, 200, 250, 350, 500, 750, 1000)
_ROW = 17


class PrefsSlip(Slip):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton, WHOLE_PAGE, _("Prefs"))
        self._context = context
        self._languages = {"": _("As the system")} | context.languages.names()

    def buttons(self) -> Nodes:
        backups = Backups(self._context)
        done = Button(_("Done"), self.close, "return")
        return [Button(_("Back Up"), backups.back_up), Button(_("Restore"), backups.restore), done]

    def _forget(self) -> None:
        self._context.player.hand.forget()
        self.say(_("Your own shapes are forgotten."))

    def fields(self) -> Nodes:
        context = self._context
        holds = sorted({*_HOLD_TIMES, context.prefs[HOLD_MS]})
        seconds = {ms: _("{seconds:g} s").format(seconds=ms / 1000) for ms in holds}
        colours = {
            "classic": _("Classic"),
            "contrast": _("High contrast"),
            "backlit": _("Backlit"),
            "dark": _("Light on dark"),
        }
        switches = {
            BOLD: _("Bold lines and symbols"),
            STILL: _("No animations or flashing"),
            SOUND: _("Sound"),
            SHOW_CASE: _("Show the case"),
            SHOW_CLOCK: _("Show the game's clock"),
            NUMBERS: _("Number the edge squares"),
            FAIR_DEALS: _("Fair deals: no puzzle needs a guess"),
            TICK_MARKERS: _("Tick the markers that my layout explains"),
            SECOND_CHANCE: _("A second chance after a wrong guess"),
        }
        if not self.newton.has_room_for_case:
            del switches[SHOW_CASE]
        tip = Rect(self.body.x, self.body.y + 13 * _ROW - 3, self.body.width, 24)
        forget = Link(_("Forget My Writing"), self._forget, at=tip.move_to(y=tip.y - _ROW + 3, height=_ROW))
        return [
            picker(self.newton, _("Language"), self._languages, context.languages.chosen, self._speak, _ROW),
            pref_picker(context, _("Hold time"), HOLD_MS, seconds, _ROW),
            pref_picker(context, _("Screen"), COLOURS, colours, _ROW),
            *(pref_switch(context, label, pref, _ROW) for pref, label in switches.items()),
            forget if context.player.hand.samples else None,
            Paragraph(_("Hold the pen on any words, or press +, to read them in large type."), align="centre", at=tip),
        ]

    def _speak(self, language: str) -> None:
        """The app is opened afresh, since its screens hold words that they have worked out."""
        context = self._context
        context.languages.choose(language)
        context.places.open_app(context.prefs[APP])
        self.newton.navigator.cover(PrefsSlip(context))
