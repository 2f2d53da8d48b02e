"""Choosing an opponent for a game from any position."""

from functools import partial

from game.newton.ui import FIELD_HEIGHT, Button, Nodes, Paragraph, Slip, Space, _, centred, picker
from game.rules.lgame.position import LPosition
from game.rules.lgame.round import BLACK, PERSON, LRound
from game.saves.l_game import L_LEVEL

from ..phrases import OPPONENTS, SIDES
from ..places import LPlaces


class PlayFromHere(Slip):
    def __init__(self, places: LPlaces, position: LPosition, side: int) -> None:
        super().__init__(places.context.newton, centred(126), _("Play From Here"))
        self._places, self._position, self._side = places, position, side
        self._level, self._own_side = places.context.prefs[L_LEVEL], side

    def fields(self) -> Nodes:
        notes = [_("This is practice, and sets no record.")]
        if self._level != PERSON and self._own_side != BLACK:
            notes.append(_("Your L will turn black."))
        opponents, sides = ({each: name() for each, name in names.items()} for names in (OPPONENTS, SIDES))
        own_side = picker(self.newton, _("Your L"), sides, self._own_side, partial(setattr, self, "_own_side"))
        return [
            picker(self.newton, _("Against"), opponents, self._level, partial(setattr, self, "_level")),
            Space(FIELD_HEIGHT) if self._level == PERSON else own_side,
            Space(4),
            Paragraph("\n".join(notes)),
        ]

    def buttons(self) -> Nodes:
        return [Button(_("Play"), self._play, "return")]

    def _play(self) -> None:
        """Begin the practice. Against the Newton, the player's L is always the black one."""
        first = self._side if self._level == PERSON or self._own_side == BLACK else 1 - self._side
        self._places.begin(LRound(self._position, self._level, first), is_practice=True)
