import pygame
import pytest

from game.rules.moves import Fire
from tests.driver import code_of, port

VOLUME_UP = (1 << 30 | 128, 128)
IDLE_KEYS = [
    VOLUME_UP,
    (ord("["), pygame.KSCAN_LEFTBRACKET),
    (ord("]"), pygame.KSCAN_RIGHTBRACKET),
    (ord("\xfc"), pygame.KSCAN_LEFTBRACKET),
    (0, 0),
    (pygame.K_KP_5, pygame.KSCAN_KP_5),
    (pygame.K_LSHIFT, pygame.KSCAN_LSHIFT),
    (pygame.K_a, pygame.KSCAN_A, pygame.KMOD_LALT),
]
RUSSIAN_F, RUSSIAN_V = (0x430, pygame.KSCAN_F), (0x43C, pygame.KSCAN_V)


@pytest.mark.parametrize("opener", [(), ("Assist",), ("Find",), ("Extras",), ("Help", "Overview")])
def test_a_key_that_means_nothing_does_nothing(newton, opener):
    newton.tap(*opener)
    before = newton.pixels()
    for key in IDLE_KEYS:
        newton.hit_key(*key)
        assert newton.pixels() == before, key
    assert not newton.player.shown.saved.assisted


def test_shortcuts_and_paste_go_by_place_under_a_layout_with_no_latin_letters(newton):
    newton.clipboard.text = code_of([(0, 0)])
    newton.hit_key(*RUSSIAN_F)
    newton.hit_key(*RUSSIAN_V, pygame.KMOD_LCTRL, text="\u043c")  # X11 sends the letter too
    assert "That is a puzzle." in newton.words
    newton.key("return")
    assert newton.round.puzzle.layout.balls == {(0, 0)}


def test_a_latin_letter_keeps_its_name_wherever_it_is(newton):
    newton.hit_key(pygame.K_a, pygame.KSCAN_Q)  # as on a French keyboard
    assert "Assist gives hints" in newton.words


def test_the_keypad_is_arrows_without_numlock_and_digits_with_it(launch, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    newton = launch()
    newton.hit_key(pygame.K_KP_6, pygame.KSCAN_KP_6, pygame.KMOD_NUM)
    newton.key("return")
    assert newton.round.setup.balls == 6
    for _ in range(3):  # the first shows the cursor
        newton.hit_key(pygame.K_KP_6, pygame.KSCAN_KP_6)
    newton.hit_key(pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER)
    assert newton.round.fired == (port("T2"),)


def test_a_held_arrow_repeats_and_a_held_command_does_not(newton):
    for key, scancode in [(pygame.K_RIGHT, pygame.KSCAN_RIGHT)] * 4 + [(pygame.K_SPACE, pygame.KSCAN_SPACE)]:
        newton.send(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    for _ in range(2):
        newton.send(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_Q, mod=0)
    assert newton.showing == "Question" and newton.player.shown.round.moves == (Fire(port("T3")),)
