"""The L game's start screen."""

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import Command, Control, Scene, _, picker
from game.rules.lgame.position import START, LPosition
from game.rules.lgame.round import BLACK, PERSON, STRIPED, LRound
from game.saves.l_game import L_FIRST, L_LEVEL, L_PARTNER
from scenes.kit import bars as masthead
from scenes.kit.bars import app_bar
from scenes.kit.partner import chosen_partner, partner_name
from scenes.kit.share.envelope import Shareable
from scenes.kit.switches import pref_picker

from ..board import LView
from ..phrases import OPPONENTS, SIDES, read_their_games, record_against, share_position, tally_with
from ..places import LPlaces


class LStart(Scene):
    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._context, self._places = places.context, places
        self._read_tally()

    def _read_tally(self) -> None:
        self.newton.jobs.start(self, read_their_games(self._context, chosen_partner(self._context, L_PARTNER)))

    @property
    def _partner(self) -> str:
        return chosen_partner(self._context, L_PARTNER) if self._context.prefs[L_LEVEL] == PERSON else ""

    def _partner_picker(self, rect: Rect) -> list[Control]:
        context = self._context
        if context.prefs[L_LEVEL] != PERSON or not context.household.others:
            return []
        names = {each: partner_name(context, each, 96) for each in ("", *(one.id for one in context.household.others))}
        return [picker(self.newton, rect, SIDES[STRIPED](), names, self._partner, self._pick_partner)]

    def _pick_partner(self, partner: str) -> None:
        self._context.prefs.set(L_PARTNER, partner)
        self._read_tally()

    def shareable(self) -> Shareable:
        return share_position(LPosition.parse(START))

    def controls(self) -> list[Control]:
        context, row = self._context, Rect(44, 197, 180, 21)
        opponents = {level: name() for level, name in OPPONENTS.items()}
        starters = {BLACK: _("You"), STRIPED: _("The Newton")}
        if context.prefs[L_LEVEL] == PERSON:
            starters = {side: name() for side, name in SIDES.items()}
        buttons = [
            Command(_("Puzzles"), self._places.show_puzzles, "z"),
            Command(_("New Game"), self._new_game, "return"),
        ]
        return [
            pref_picker(context, row, _("Against"), L_LEVEL, opponents),
            pref_picker(context, row.move(0, 21), _("First move"), L_FIRST, starters),
            *self._partner_picker(row.move(0, 42)),
            *masthead.big_buttons(buttons),
            *app_bar(
                self,
                context.places,
                right=[Command(_("Atlas"), self._places.show_atlas, "t"), Command(_("Study"), self._places.study, "s")],
            ),
        ]

    def _new_game(self) -> None:
        prefs = self._context.prefs
        self._places.begin(LRound(LPosition.parse(START), prefs[L_LEVEL], prefs[L_FIRST], partner=self._partner))

    def draw(self, canvas: Canvas) -> None:
        masthead.draw_masthead(
            canvas, _("The L Game"), _("By Edward de Bono. Block the other L."), self._context.household
        )
        LView(canvas, Rect(0, 49, 240, 144)).position(LPosition.parse(START), BLACK)
        if level := self._context.prefs[L_LEVEL]:
            masthead.draw_note(canvas, record_against(self._context.player, level), 258)
        else:
            masthead.draw_note(canvas, tally_with(self._context, self._partner), 262)
