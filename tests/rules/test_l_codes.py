import random

import pytest

from game.rules.codes.challenge import Invitation
from game.rules.codes.findings import find_in
from game.rules.codes.l_positions import in_rows
from game.rules.codes.parsing import parse_code
from game.rules.errors import BadCode, CodeFault
from game.rules.lgame.position import OPENING
from game.solver.lgame.table import solved
from tests.driver import code_of


def spellings(position):
    code = str(position)
    rows = [code[start : start + 4] for start in range(0, 16, 4)]
    yield from (code, code.lower(), in_rows(position), "/".join(rows), "\r\n".join(rows) + "\r\n", " ".join(code))
    yield from (f"\ufeff `{code}` ", code.replace("...", "\u2026"), code.replace("O", "0"))
    yield from (f"Can you win {code}? I can't.", f"Try {code}.", "Look:\n> " + "\n> ".join(rows) + "\nGood luck")


def test_a_position_opens_however_it_is_passed_on():
    for position in random.Random(1).sample(solved().positions, 150):
        assert {find_in(text) for text in spellings(position)} == {position}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("NMMMM.O...O..OON", CodeFault.L_SHAPE),
        ("NMM..OM..OM..OO.", CodeFault.L_DISCS),
        ("NMM..OM..OM.OON", CodeFault.L_LENGTH),
        ("NMM..OM..XM..OON", CodeFault.L_STRAY),
        (f"{OPENING} or MMNOM.NOM.OO....", CodeFault.SEVERAL),
        ("Well then" + "." * 16 + " or " + "." * 16, CodeFault.NO_CODE),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, fault):
    with pytest.raises(BadCode) as refusal:
        find_in(text)
    assert refusal.value.fault is fault


def test_codes_for_rays_are_read_as_before():
    assert find_in(f"{code_of()} and {OPENING}") == Invitation(parse_code(code_of()))
    with pytest.raises(BadCode):
        parse_code(str(OPENING))
