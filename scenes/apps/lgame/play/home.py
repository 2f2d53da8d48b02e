"""The L game's home, and the slip that begins a game for two."""

from functools import partial

from pygame import Rect

from game.newton.ui import Button, Column, Link, Node, Nodes, Phrase, Slip, Text, _, centred, picker
from game.player.sitting import Sitting
from game.rules.lgame.position import OPENING
from game.rules.lgame.round import BLACK, PERSON, STRIPED, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, L_FIRST, L_LEVEL, L_PARTNER
from scenes.kit.home import CHOICES, Home
from scenes.kit.partner import chosen_partner, partner_name
from scenes.kit.share.sending import Shareable
from scenes.kit.switches import pref_picker

from ..board import LBoard
from ..phrases import OPPONENTS, SIDES, WIN_IN, read_their_games, share_position, tally_with
from ..places import LPlaces
from .course import LCourse


class LHome(Home):
    title = Phrase("The L Game")

    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context, L_CODEC.game, self._name, lambda: LCourse(places).show())
        self._places, self.more_in_the_bar = places, [Button(_("Study"), places.study, "s")]

    @property
    def _level(self) -> int:
        return self.context.prefs[L_LEVEL] or L_LEVEL.default

    def shareable(self) -> Shareable:
        return share_position(OPENING)

    def tagline(self) -> str:
        return _("By Edward de Bono. Block the other L.")

    def picture(self, area: Rect) -> Node:
        return LBoard(self.newton.canvas, area).still(OPENING, BLACK)

    def choices(self) -> Nodes:
        levels = {level: name() for level, name in OPPONENTS.items() if level != PERSON}
        against = picker(
            self.newton, _("Against"), levels, self._level, lambda level: self.context.prefs.set(L_LEVEL, level)
        )
        first = pref_picker(self.context, _("First move"), L_FIRST, {BLACK: _("You"), STRIPED: _("The Newton")})
        return [Column([against, first], at=CHOICES.inflate(-40, 0).move(6, 0))]

    def new_game(self) -> None:
        self._places.begin(LRound(OPENING, self._level, self.context.prefs[L_FIRST]))

    def _name(self, sitting: Sitting[LRound]) -> tuple[str, str]:
        round_ = sitting.round
        name = _("Game against {name}", name=OPPONENTS[round_.level]()) if round_.level else _("Game for two")
        if sitting.saved.source is Source.PRACTICE:
            name = _("Practice")
        elif round_.goal:
            name = WIN_IN(round_.goal)
        elif self.context.household.member(round_.partner):
            name = _("Game against {name}", name=partner_name(self.context, round_.partner, 60))
        return name, _("move {number}", number=round_.move_number)

    def links(self) -> list[Link]:
        for_two = Link(_("For Two"), lambda: ForTwoSlip(self._places).show(), "m")
        return [Link(_("Puzzles"), self._places.show_puzzles, "z"), for_two]


class ForTwoSlip(Slip):
    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton, centred(120), _("For Two"))
        self._context, self._places, self._first = places.context, places, BLACK
        self._pick(chosen_partner(self._context, L_PARTNER))

    def _pick(self, partner: str) -> None:
        self._partner = partner
        self._context.prefs.set(L_PARTNER, partner)
        self.work_on(read_their_games(self._context, partner))

    def fields(self) -> Nodes:
        context = self._context
        names = {each: partner_name(context, each, 96) for each in ("", *(one.id for one in context.household.others))}
        sides = {side: name() for side, name in SIDES.items()}
        return [
            picker(self.newton, _("First move"), sides, self._first, partial(setattr, self, "_first")),
            picker(self.newton, SIDES[STRIPED](), names, self._partner, self._pick) if names.keys() - {""} else None,
            Text(tally_with(context, self._partner), align="centre", height=21),
        ]

    def buttons(self) -> Nodes:
        round_ = LRound(OPENING, PERSON, self._first, partner=self._partner)
        return [Button(_("Play"), lambda: self._places.begin(round_), "return")]
