"""A game's home: what the player most likely wants, then a new game, and then the other ways to play."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Button,
    Group,
    Heading,
    Link,
    Node,
    Nodes,
    Phrase,
    Row,
    Rule,
    Scene,
    Screen,
    Space,
    Text,
    _,
    spinner,
)
from game.saves.codec import Codec

from .app import Context
from .bars import big_button, note, status_bar

_TITLE = Rect(3, 7, 234, 24)
PICTURE = Rect(4, 47, 231, 92)
CHOICES = Rect(18, 190, 204, 42)
_LINKS = Rect(2, 271, 236, 22)


class Lead(NamedTuple):
    button: Button
    about: str


class Home(Scene, ABC):
    is_first = True
    title: Phrase
    tagline: Phrase

    def __init__(self, context: Context, codec: Codec[Any]) -> None:
        super().__init__(context.newton)
        self.context, self.codec = context, codec

    @abstractmethod
    def picture(self) -> Node: ...

    @abstractmethod
    def choices(self) -> Nodes:
        """What sets a new game up."""

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def lead(self) -> Lead | None: ...

    @abstractmethod
    def links(self, lead: Lead | None) -> list[Link]:
        """The game's own, which come before Results and Open a Code."""

    @abstractmethod
    def bar_buttons(self, lead: Lead | None) -> Nodes: ...

    def going_on(self, about: str) -> Lead:
        return Lead(
            Button(_("Back to Your Game"), partial(self.context.places.open_app, self.codec.game), "return"), about
        )

    def pulse(self) -> Hashable:
        return self.context.player.has_records, self.newton.clock.now().date()

    def _about(self, lead: Lead) -> Node:
        if not self.context.player.has_one_waiting(self.codec):
            return note(lead.about, 174)
        other = Link(_("Other Game"), self._take_up_another, "o")
        return Row([Text(lead.about, may_be_cut=True), other], at=Rect(8, 173, 226, 16))

    def _take_up_another(self) -> None:
        self.context.player.go_back_to(self.codec, bool)  # the one that has waited longest
        self.context.places.open_app(self.codec.game)

    def view(self) -> Screen:
        places, household, lead = self.context.places, self.context.household, self.lead()
        name = Text(household.name_of(household.current), may_be_cut=True) if household.others else Space()
        start = Button(_("New Game"), self.new_game, "g" if lead and lead.button.key == "return" else "return")
        dealing = Group([spinner((40, 249)), note(_("Dealing a fair puzzle..."), 243, Font.BOLD)])
        links = [
            *self.links(lead),
            Link(_("Results"), places.show_results, "r"),
            Link(_("Open a Code"), places.ask_for_a_code),
        ]
        rows = (links[: len(links) // 2], links[len(links) // 2 :])
        return Screen(
            Row([name, Heading(self.title(), Font.HEADLINE), Space()], gap=4, at=_TITLE),
            [
                note(self.tagline(), 32),
                self.picture(),
                *((big_button(lead.button, 143), self._about(lead)) if lead else ()),
                *self.choices(),
                dealing if self.is_busy else big_button(start, 234),
                Rule(at=Rect(8, _LINKS.y - 2, 224, 1)),
                *(_spread(row, _LINKS.move(0, number * _LINKS.height)) for number, row in enumerate(rows)),
            ],
            bar=status_bar(self, [Button(_("Help"), places.show_help)], self.bar_buttons(lead), places.leave),
        )


def _spread(links: list[Link], at: Rect) -> Node:
    return Row([replace(link, width=at.width // len(links)) for link in links], at=at)
