"""Choosing an opponent for a game from any position."""

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import Command, Control, Slip, _, centred, picker
from game.rules.lgame.position import LPosition
from game.rules.lgame.round import BLACK, PERSON, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, L_LEVEL

from ..phrases import OPPONENTS, SIDES
from ..places import LPlaces


class PlayFromHere(Slip):
    def __init__(self, places: LPlaces, position: LPosition, side: int) -> None:
        super().__init__(places.context.newton, centred(126), _("Play From Here"))
        self._places, self._position, self._side = places, position, side
        self._level, self._own_side = places.context.prefs[L_LEVEL], side

    def _set_level(self, level: int) -> None:
        self._level = level

    def _set_side(self, side: int) -> None:
        self._own_side = side

    def fields(self) -> list[Control]:
        row = Rect(self.body.topleft, (self.body.width, 21))
        opponents = {each: name() for each, name in OPPONENTS.items()}
        fields: list[Control] = [picker(self.newton, row, _("Against"), opponents, self._level, self._set_level)]
        if self._level != PERSON:
            sides = {side: name() for side, name in SIDES.items()}
            fields.append(picker(self.newton, row.move(0, 21), _("Your L"), sides, self._own_side, self._set_side))
        return fields

    def commands(self) -> list[Command]:
        return [Command(_("Play"), self._play, "return")]

    def _play(self) -> None:
        """Begin the practice. Against the Newton, the player's L is always the black one."""
        first = self._side if self._level == PERSON or self._own_side == BLACK else 1 - self._side
        self._places.begin(LRound(self._position, self._level, first), is_practice=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        notes = [_("This is practice, and sets no record.")]
        sitting = self._places.context.player.current(L_CODEC)
        if sitting and sitting.saved.source is Source.PRACTICE and not sitting.round.is_over:
            notes = [_("This replaces your unfinished practice.")]
        if self._level != PERSON and self._own_side != BLACK:
            notes.append(_("Your L will turn black."))
        canvas.paragraph("\n".join(notes), Rect(self.body.x, self.body.y + 46, self.body.width, 26))
