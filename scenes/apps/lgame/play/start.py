"""The L game's start screen."""

from pygame import Rect

from game.newton.ui import Button, Column, Group, Node, Scene, _, picker
from game.rules.lgame.position import START, LPosition
from game.rules.lgame.round import BLACK, PERSON, STRIPED, LRound
from game.saves.l_game import L_FIRST, L_LEVEL, L_PARTNER
from scenes.kit.bars import app_bar, big_buttons, masthead, note
from scenes.kit.partner import chosen_partner, partner_name
from scenes.kit.share.envelope import Shareable
from scenes.kit.switches import pref_picker

from ..board import LBoard
from ..phrases import OPPONENTS, SIDES, read_their_games, record_against, share_position, tally_with
from ..places import LPlaces


class LStart(Scene):
    is_first = True

    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._context, self._places = places.context, places
        self._read_tally()

    def _read_tally(self) -> None:
        self.newton.jobs.start(self, read_their_games(self._context, chosen_partner(self._context, L_PARTNER)))

    @property
    def _partner(self) -> str:
        return chosen_partner(self._context, L_PARTNER) if self._context.prefs[L_LEVEL] == PERSON else ""

    def _partner_picker(self) -> Node | None:
        context = self._context
        if context.prefs[L_LEVEL] != PERSON or not context.household.others:
            return None
        names = {each: partner_name(context, each, 96) for each in ("", *(one.id for one in context.household.others))}
        return picker(self.newton, SIDES[STRIPED](), names, self._partner, self._pick_partner)

    def _pick_partner(self, partner: str) -> None:
        self._context.prefs.set(L_PARTNER, partner)
        self._read_tally()

    def shareable(self) -> Shareable:
        return share_position(LPosition.parse(START))

    def view(self) -> Node:
        context, places, level = self._context, self._places, self._context.prefs[L_LEVEL]
        starters = (
            {BLACK: _("You"), STRIPED: _("The Newton")} if level else {side: name() for side, name in SIDES.items()}
        )
        choices = [
            pref_picker(context, _("Against"), L_LEVEL, {level: name() for level, name in OPPONENTS.items()}),
            pref_picker(context, _("First move"), L_FIRST, starters),
            self._partner_picker(),
        ]
        record = (
            note(record_against(context.player, level), 258) if level else note(tally_with(context, self._partner), 262)
        )
        others = [Button(_("Atlas"), places.show_atlas, "t"), Button(_("Study"), places.study, "s")]
        return Group(
            [
                masthead(
                    self.newton.canvas, _("The L Game"), _("By Edward de Bono. Block the other L."), context.household
                ),
                LBoard(self.newton.canvas, Rect(0, 49, 240, 144)).still(LPosition.parse(START), BLACK),
                Column(choices, at=Rect(44, 197, 180, 63)),
                record,
                big_buttons(
                    Button(_("Puzzles"), places.show_puzzles, "z"), Button(_("New Game"), self._new_game, "return")
                ),
                app_bar(self, context.places, right=others),
            ]
        )

    def _new_game(self) -> None:
        prefs = self._context.prefs
        self._places.begin(LRound(LPosition.parse(START), prefs[L_LEVEL], prefs[L_FIRST], partner=self._partner))
