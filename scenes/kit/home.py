"""A game's home: what the player most likely wants, then a new game, and then the other ways to play."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Action,
    Button,
    Group,
    Heading,
    Icon,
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
    Tile,
    _,
    english_of,
    ngettext,
    spinner,
)

from .app import Context, Places
from .bars import big_button, note, status_bar
from .game_lists import Describer, WaitingGames

_TITLE = Rect(3, 7, 234, 24)
_PICTURE, _PICTURE_WITHOUT_A_LEAD = Rect(4, 47, 231, 92), Rect(4, 47, 231, 138)
CHOICES = Rect(18, 190, 204, 42)
_ABOUT = Rect(3, 173, 234, 16)
_LINKS = Rect(2, 271, 236, 22)


class Lead(NamedTuple):
    button: Button
    about: str
    link: Link | None = None


class Home(Scene, ABC):
    is_first = True
    title: Phrase

    def __init__(self, context: Context, game: str, describe: Describer, teach: Action) -> None:
        super().__init__(context.newton)
        self.context, self._game, self._describe = context, game, describe
        self._teach_me = Button(_("Teach Me"), teach, "t")
        self.more_in_the_bar: Nodes = ()

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def picture(self, area: Rect) -> Node: ...

    @abstractmethod
    def choices(self) -> Nodes:
        """What sets a new game up."""

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def links(self) -> list[Link]:
        """The game's own, which come before Results and Open a Code."""

    def suggestion(self) -> Lead | None:
        """What leads while no round waits. Someone who has played is not pressed to learn."""
        is_new = not self.context.player.records.games[self._game].outcomes
        return Lead(self._teach_me, _("New here? Learn as you play.")) if is_new else None

    def pulse(self) -> Hashable:
        return self.context.player.has_records, self.newton.today

    def _lead(self) -> Lead | None:
        player = self.context.player
        if not (waiting := player.waiting(self._game)):
            return self.suggestion() if player.has_records else None
        back = Button(_("Back to Your Game"), partial(self.context.places.play, waiting[0]), "return")
        name, how_far = self._describe(waiting[0])
        if more := len(waiting) - 1:
            show_all = WaitingGames(self.context, self._game, self._describe).show
            return Lead(back, name, Link(ngettext("{count} more waiting", "{count} more waiting", more), show_all, "w"))
        whole = _("{game}: {kind}", game=name, kind=how_far)
        return Lead(back, whole if self.newton.canvas.width_of(whole) <= _ABOUT.width else name)

    def view(self) -> Screen:
        places, household, lead = self.context.places, self.context.household, self._lead()
        leading = lead and lead.button.label  # which is not offered twice
        name = Text(household.name_of(household.current), may_be_cut=True) if household.others else Space()
        start = Button(_("New Game"), self.new_game, "g" if lead and lead.button.key == "return" else "return")
        if self.is_busy:  # it is still the same button, so the focus stays on it
            line = _("Dealing a fair puzzle...")
            face = Group([spinner((40, 249)), note(line, 243, Font.BOLD)])
            start = Tile(line, self.new_game, start.key, face=face, name=english_of(start.label))
        links = [
            *(link for link in self.links() if link.label != leading),
            Link(_("Results"), partial(places.show_accessory, Icon.NAMES), "r"),
            Link(_("Open a Code"), partial(places.show_accessory, Icon.FIND)),
        ]
        teach_me = None if self._teach_me.label == leading else self._teach_me
        rows = (links[: len(links) // 2], links[len(links) // 2 :])
        return Screen(
            Row([name, Heading(self.title(), Font.HEADLINE), Space()], gap=4, at=_TITLE),
            [
                note(self.tagline(), 32),
                self.picture(_PICTURE if lead or not self.context.player.has_records else _PICTURE_WITHOUT_A_LEAD),
                *(
                    (big_button(lead.button, 143), Row([Text(lead.about), lead.link], 4, "centre", at=_ABOUT))
                    if lead
                    else ()
                ),
                *self.choices(),
                big_button(start, 234),
                Rule(at=Rect(8, _LINKS.y - 2, 224, 1)),
                *(_spread(row, _LINKS.move(0, number * _LINKS.height)) for number, row in enumerate(rows)),
            ],
            bar=status_bar(
                self, [Button(_("Help"), places.show_help)], [teach_me, *self.more_in_the_bar], places.leave
            ),
        )


def _spread(links: list[Link], at: Rect) -> Node:
    return Row([replace(link, width=at.width // len(links)) for link in links], at=at)


def new_game_button(places: Places) -> Button:
    return Button(_("New Game"), lambda: cast(Home, places.go_home()).new_game(), "return")
