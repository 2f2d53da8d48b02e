"""The Notepad as an app, and its screen."""

from functools import partial
from typing import NamedTuple

from game.newton.drawing import effects
from game.newton.ui import HISTORY_STEPS, Button, Icon, Nodes, Scene, Screen, Sound, SpriteButton, _
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.share.sending import print_route, send_button

from .paper import Paper, Shown


class Notepad(NamedTuple):
    context: Context

    def open(self) -> Scene:
        return NotepadScene(self.context)

    def help(self) -> Scene:
        from scenes.kit.sheets import Guide, HelpSheets

        return HelpSheets(self.context.newton, "notepad", _("Notepad"), Guide)


class _Bin(SpriteButton):
    """It is named after its note, so that a double tap never reaches the one that has taken its place."""

    destroys = True


class NotepadScene(Scene):
    is_first = is_paper = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._book, self._places = context.player.notebook, context.places
        self.paper = Paper(self.newton, self._book)

    def view(self) -> Screen:
        new_note = Button(_("New Note"), partial(self._scroll_to, len(self._book)))
        bar = status_bar(self, [Button(_("Help"), self._places.show_help), new_note])
        return Screen(None, [self.paper.view(self._buttons_for)], bar=bar)

    def _buttons_for(self, shown: Shown) -> Nodes:
        if shown.place >= len(self._book):
            return []
        crumple, name = partial(self._crumple, shown), self._book.name_at(shown.place)
        send = send_button(self.newton, partial(self._routes, shown)) if shown.note.strokes else None
        return [send, _Bin(_("Crumple"), crumple, sprite="parts/small-bin", name=name, width=22)]

    def _routes(self, shown: Shown) -> list[Button]:
        from scenes.kit.share.document import note_page

        return [print_route(self.newton, _("Print Note"), partial(note_page, self.newton.canvas.assets, shown.note))]

    def _crumple(self, shown: Shown) -> None:
        self.newton.animate(effects.crumple(shown.rect, self.newton.canvas.surface))
        self.newton.play(Sound.CRUMPLE)
        self._book.crumple(shown.place)

    def _scroll_to(self, place: int) -> None:
        if 0 <= place <= len(self._book):
            self._book.top = place
            self.newton.play(Sound.FLIP)
        else:
            self.say(_("This is the first note.") if place < 0 else _("This is the last note."))

    def on_icon(self, icon: Icon) -> bool:
        book = self._book
        match icon:
            case Icon.UP | Icon.DOWN:
                self._scroll_to(min(book.top, len(book)) + (1 if icon is Icon.DOWN else -1))
            case Icon.OVERVIEW:
                from .overview import Overview

                Overview(self.newton, book, self._scroll_to).show()
            case Icon.UNDO | Icon.REDO if (place := book.step(HISTORY_STEPS[icon])) is not None:
                if place not in [shown.place for shown in self.paper.shown()]:
                    book.top = place
            case _:
                return False
        return True
