"""Lists of games: the row that they all have, and the list of those that wait."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Action,
    Column,
    List,
    Node,
    Row,
    Rule,
    Scene,
    Screen,
    Scroll,
    Space,
    Sprite,
    Text,
    Tile,
    TitleLine,
    _,
    joined,
)
from game.player.sitting import Sitting
from game.saves.names import time_in

from .app import Context
from .bars import status_bar
from .text.figures import short_date

GAME_LIST, _PITCH = Rect(3, 22, 234, 290), 29

Describer = Callable[[Sitting[Any]], tuple[str, str]]  # gives a round's name, and how far it has got


def game_row(name: str, how: str, is_assisted: bool, action: Action, when: str) -> Node:
    first = Row([Text(name, Font.BOLD), Text(when, align="right")])
    second = Row([Column([Text(how)]), Sprite("parts/bulb", width=10, height=14) if is_assisted else None], height=14)
    state = joined(when, _("{how}, assisted", how=how) if is_assisted else how, by=", ")
    return Tile(name, action, face=Column([Space(2), first, second, Rule()], pad=(3, 0)), state=state, height=_PITCH)


class WaitingGames(Scene):
    def __init__(self, context: Context, game: str, describe: Describer) -> None:
        super().__init__(context.newton)
        self._context, self._game, self._describe, self._scroll = context, game, describe, Scroll()

    def view(self) -> Screen:
        waiting = self._context.player.waiting(self._game)

        def row(place: int) -> Node:
            sitting, when = waiting[place], ""
            with suppress(ValueError):  # when it was begun, which tells two of a kind apart
                begun = time_in(sitting.saved.name).astimezone(self.newton.clock.now().tzinfo)
                when = f"{begun:%H:%M}" if begun.date() == self.newton.today else short_date(begun)
            play = partial(self._context.places.play, sitting)
            return game_row(*self._describe(sitting), sitting.saved.assisted, play, when)

        rows = List(self._scroll, len(waiting), _PITCH, row, at=GAME_LIST)
        title = TitleLine(_("Waiting"), [_("tap one to go on")])
        return Screen(title, [rows], bar=status_bar(self))
