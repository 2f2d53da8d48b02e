"""The Notepad as an app."""

from game.newton.ui import Scene, _
from scenes.context import Context

from .scene import NotepadScene


class Notepad:
    def __init__(self, context: Context) -> None:
        self._context = context

    def open(self) -> Scene:
        return NotepadScene(self._context, self._show_help)

    def over_a_game(self) -> Scene:
        return NotepadScene(self._context, self._show_help, is_a_visit=True)

    def _show_help(self) -> None:
        self._context.newton.navigator.cover(self.help())

    def help(self) -> Scene:
        from scenes.pages.sheets import HelpSheets, IconGuide

        return HelpSheets(self._context.newton, "notepad", _("Notepad"), IconGuide)

    def card(self) -> None:
        return None
