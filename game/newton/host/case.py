"""The rubbery shell around the glass."""

import pygame
from pygame import Rect, Surface

from ..drawing.assets import Assets, Font
from .viewport import CASE, GLASS_IN_CASE, SWITCH

DESK = (16, 17, 18)
_SHELL, _LIT, _SHADED, _LETTERING = (52, 58, 57), (82, 90, 88), (29, 33, 33), (168, 176, 170)
_STYLUS, _STYLUS_TIP = (112, 120, 118), (196, 64, 52)


def draw_case(assets: Assets, is_asleep: bool) -> Surface:
    case = Surface(CASE.size, depth=32)
    case.fill(DESK)
    pygame.draw.rect(case, _LIT, CASE, border_radius=15)
    pygame.draw.rect(case, _SHADED, Rect(1, 2, CASE.width - 1, CASE.height - 2), border_radius=15)
    pygame.draw.rect(case, _SHELL, Rect(1, 1, CASE.width - 3, CASE.height - 3), border_radius=14)

    well = GLASS_IN_CASE.inflate(4, 4)
    pygame.draw.rect(case, _LIT, well.move(1, 1), border_radius=4)
    pygame.draw.rect(case, _SHADED, well, border_radius=4)

    for colour, drop in ((_SHADED, 1), (_LETTERING, 0)):
        name = assets.font(Font.TITLE).render("MessagePad", False, colour)
        case.blit(name, name.get_rect(center=(CASE.centerx, 10 + drop)))
    for hole in range(16):  # the speaker
        row, column = divmod(hole, 8)
        case.fill(_SHADED, Rect(20 + 4 * column + 2 * row, 7 + 4 * row, 2, 2))

    silo = Rect(CASE.right - 8, 44, 5, 150)  # the stylus, asleep in its groove
    pygame.draw.rect(case, _SHADED, silo, border_radius=2)
    pygame.draw.rect(case, _STYLUS, silo.inflate(-2, -6), border_radius=1)
    case.fill(_STYLUS_TIP, Rect(silo.x + 1, silo.bottom - 7, 3, 4))
    slot = SWITCH.inflate(-4, -10).move(1, 0)
    knob = Rect(slot.x + 1, slot.bottom - 19 if is_asleep else slot.y + 1, slot.width - 2, 18)
    pygame.draw.rect(case, _SHADED, slot, border_radius=2)
    pygame.draw.rect(case, _LETTERING, knob, border_radius=1)
    for ridge in range(4):
        case.fill(_LIT, Rect(knob.x, knob.y + 3 + 4 * ridge, knob.width, 1))
    return case
