"""The Notepad as an app, and its screen."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, effects
from game.newton.ui import Action, Command, Control, Icon, Scene, Sound, SpriteButton, _
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.share.envelope import envelope_at, print_route

from .paper import BAR_HEIGHT, Paper, Shown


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
        from scenes.kit.sheets import HelpSheets, IconGuide

        return HelpSheets(self._context.newton, "notepad", _("Notepad"), IconGuide)

    def card(self) -> None:
        return None


_BIN = Rect(216, 0, 22, BAR_HEIGHT)


@dataclass(eq=False, repr=False)
class _Bin(SpriteButton):
    note_name: str
    destroys = True

    @property
    def identity(self) -> Hashable:
        """Its note, so that a double tap never reaches the one that has taken its place."""
        return self.note_name


class NotepadScene(Scene):
    area: Paper

    def __init__(self, context: Context, show_help: Action, is_a_visit: bool = False) -> None:
        """On a visit, a game lies under it."""
        super().__init__(context.newton)
        self._book, self._show_help, self._is_a_visit = context.player.notebook, show_help, is_a_visit
        self.area = Paper(self.newton, self._book)

    def controls(self) -> list[Control]:
        bins: list[Control] = [
            _Bin(
                _BIN.move(0, shown.top),
                "Crumple",
                partial(self._crumple, shown),
                "parts/small-bin",
                self._book.name_at(shown.place),
            )
            for shown in self.area.shown()
            if shown.place < len(self._book)
        ]
        envelopes = [
            envelope_at(self.newton, (_BIN.x - 1, shown.top), partial(self._routes, shown))
            for shown in self.area.shown()
            if shown.note.strokes
        ]
        left = [
            Command(_("Help"), self._show_help),
            Command(_("New Note"), partial(self._scroll_to, len(self._book)), "i"),
        ]
        if self._is_a_visit:
            return [
                *bins,
                *envelopes,
                *status_bar(self, left, [Command(_("To the Game"), self.close, "w")], self.close),
            ]
        return [*bins, *envelopes, *status_bar(self, left, [], None)]

    def _routes(self, shown: Shown) -> list[Command]:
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

                self.newton.navigator.cover(Overview(self.newton, book, self._scroll_to))
            case Icon.UNDO | Icon.REDO if (place := book.undo() if icon is Icon.UNDO else book.redo()) is not None:
                if place not in [shown.place for shown in self.area.shown()]:
                    book.top = place
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        self.area.draw(canvas)
