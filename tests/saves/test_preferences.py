"""Every version of the preferences opens whole."""

import json

from game.rules import BLACK_BOX, RICOCHET, Layout, LPosition, Setup
from game.rules.lgame.position import OPENING, LMove
from game.rules.lgame.round import LRound
from game.rules.match import count_of
from game.rules.moves import Fire
from game.rules.puzzle import RangedSetup
from game.saves.games import decode_clock
from game.saves.l_game import L_FIRST, L_LEVEL, L_PARTNER, L_SHOWN, L_STUDY
from game.saves.matches import MATCH_PARTNER, TALLIES, Tally
from game.saves.members import Member
from game.saves.prefs import (
    APP,
    BOLD,
    COLOURS,
    FINGERS_INK,
    FULLSCREEN,
    HOLD_MS,
    LANGUAGE,
    NUMBERS,
    PLAYER,
    SHOW_CASE,
    SHOW_CLOCK,
    SHOWN,
    SOUND,
    STILL,
    WARNED_OF_CLEARING,
    WELCOMED,
)
from game.saves.ray_prefs import (
    ASKED_FOR_NAME,
    BLACK_BOX_SETUP,
    FROM_MEMORY,
    HELPED,
    HIDDEN,
    LEARNED,
    RICOCHET_SETUP,
    SANDBOX_LAYOUT,
    SANDBOX_RAYS,
    SANDBOX_RULES,
    SECOND_CHANCE,
    SENT,
    TICK_MARKERS,
    TIMED,
)
from scenes.apps.blackbox.first_moves import LAYOUT
from tests.driver import port
from tests.helpers.samples import body_of, contents_of, prefs_in, records_of, rounds_in, sample


def test_version_1_preferences_open_whole():
    assert prefs_in(sample("prefs-1")) == (
        {
            APP: "ricochet",
            HOLD_MS: 500,
            SHOW_CLOCK: False,
            SHOW_CASE: False,
            FULLSCREEN: True,
            SOUND: False,
            COLOURS: "backlit",
            BLACK_BOX_SETUP: Setup(BLACK_BOX, 5, 12, 6),
            RICOCHET_SETUP: Setup(RICOCHET, 16, 16, 20),
            FROM_MEMORY: True,
            L_LEVEL: 4,
            L_FIRST: 1,
            SANDBOX_RULES: RICOCHET,
            SANDBOX_LAYOUT: Layout(4, 6, frozenset({(3, 5)})),
        },
        [],
    )


def test_version_2_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-1"))
    assert prefs_in(sample("prefs-2")) == (older | {SECOND_CHANCE: True}, [])


def test_version_3_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-2"))
    newer = {LEARNED: {"serves-both/2", "tutorial"}, BLACK_BOX_SETUP: RangedSetup(BLACK_BOX, 5, 12, 6, 2)}
    assert prefs_in(sample("prefs-3")) == (older | newer, [])
    assert prefs_in(*records_of(newer)) == (newer, [])


def test_version_4_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-3"))
    newer = {L_STUDY: (LRound(LPosition.parse("MMNOM.NOM.OO...."), first=1), 0), L_SHOWN: {"MM.OM..OMNOO...N"}}
    assert prefs_in(sample("prefs-4")) == (older | newer, [])
    assert prefs_in(*records_of(newer)) == (newer, [])


def test_version_5_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-4"))
    assert prefs_in(sample("prefs-5")) == (older | {PLAYER: "0002-1a2b3c4d", L_PARTNER: "first"}, [])


def test_version_6_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-5"))
    assert prefs_in(sample("prefs-6")) == (older | {LANGUAGE: "fr", BOLD: True, COLOURS: "dark"}, [])


def test_version_7_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-6"))
    newer = {LEARNED: {"traps/1", "traps/puzzle", "skipped/easy"}}
    (guided,) = rounds_in(sample("prefs-7"))
    assert (guided.step, guided.round.moves, guided.round.puzzle.layout) == ("tutorial", (Fire(port("T0")),), LAYOUT)
    assert prefs_in(sample("prefs-7")) == (older | newer, [])
    assert prefs_in(*records_of(newer)) == (newer, [])


def test_version_8_preferences_open_whole():
    older, _ = prefs_in(sample("prefs-7"))
    newer = {STILL: True, L_STUDY: (LRound(OPENING, first=1).play(LMove.parse("N.MM..M...M....N")), 1)}
    assert prefs_in(sample("prefs-8")) == (older | newer, [])
    assert prefs_in(*records_of(newer)) == (newer, [])


def test_version_9_of_the_preferences_adds_a_match_its_tallies_numbers_and_given_rays():
    (older, _), (values, problems) = (prefs_in(sample(name)) for name in ("prefs-8", "prefs-9"))
    assert prefs_in(*records_of(values)) == (values, problems) and not problems
    match, partner = rounds_in(sample("prefs-9"))[0].round, "0002-1a2b3c4d"
    newer = {
        NUMBERS: True,
        SANDBOX_RAYS: {"L1", "T2"},
        MATCH_PARTNER: partner,
        TALLIES: {Tally(partner, 0, "0"), Tally(partner, 0, "1"), Tally(partner, 2, "0")},
    }
    assert values == older | newer and match.players == ("first", partner) and not match.hiding.balls
    assert [count_of(each) for each in match.done] == [22] and (match.seeking.shots, match.seeking.balls) == (
        1,
        {(2, 2)},
    )
    assert match.seeking.puzzle.layout.balls == {(2, 2), (2, 5), (5, 3), (6, 6)}


def test_version_10_of_the_preferences_adds_what_was_said_once_sent_and_counted():
    (older, _), (values, problems) = (prefs_in(sample(name)) for name in ("prefs-9", "prefs-10"))
    newer = {WELCOMED: True, WARNED_OF_CLEARING: True, ASKED_FOR_NAME: True, SENT: {"9EGH9Q7Q64": "Zoë"}}
    assert (values, problems) == (older | newer, []) == prefs_in(*records_of(values))


def test_version_13_of_the_preferences_adds_the_round_on_show():
    assert prefs_in(sample("prefs-13-shown")) == ({SHOWN: "19930802-101003-000000-5edb611a"}, [])


def test_a_silly_board_is_refused_with_the_limits_and_the_rest_is_kept():
    document = json.loads(SOUND.encode(False)) | {"ricochet": {"rows": 10, "cols": 10, "balls": 5000}}
    prefs, problems = prefs_in(json.dumps(document).encode())
    assert prefs == {SOUND: False}
    assert problems == ["A board of 10 by 10 can hide from 1 to 20, not 5000."]


def test_version_1_hidden_layouts_open_whole():
    assert prefs_in(sample("hidden-1")) == ({HIDDEN: {"9EGH9Q7Q64"}}, [])


def test_version_2_hidden_layouts_open_whole():
    seen = {HIDDEN: {"9EGH9Q7Q64"}, HELPED: {"XYMHQF9KW6"}, TIMED: {"X00H9YHV3F": 61.5}}
    assert prefs_in(sample("hidden-2")) == (seen, []) == prefs_in(*records_of(seen))


def test_version_11_of_the_preferences_can_follow_the_system_and_older_defaults_do():
    (older, _), (values, problems) = (prefs_in(sample(name)) for name in ("prefs-10", "prefs-11"))
    assert older.pop(STILL) and values == older | {COLOURS: "classic", FINGERS_INK: False} and not problems
    assert prefs_in(*records_of(values)) == (values, [])
    untouched = b'{"format": "prefs", "version": 10, "colours": "classic", "still": false, "bold": true}'
    assert prefs_in(untouched) == ({BOLD: True}, [])


def test_version_12_of_the_preferences_and_the_records_that_came_with_it_open_whole():
    older, _ = prefs_in(sample("prefs-11"))
    values, problems = prefs_in(*map(sample, ("prefs-12-tallies", "prefs-12-sent", "aside-1", "board-1")))
    assert values == {pref: older[pref] for pref in (TALLIES, SENT, SANDBOX_LAYOUT)} and not problems
    assert rounds_in(sample("aside-1")) == rounds_in(sample("prefs-11"))[:1]
    assert decode_clock(body_of(sample("clock-1"))) == 61.5
    assert contents_of(sample("player-2")).members == {"first": Member(3, "first", "Zoë")}


def test_ticks_stay_off_for_a_player_of_an_earlier_release_who_had_them_off():
    assert prefs_in(b'{"format": "prefs", "version": 11, "tick_markers": false}') == ({TICK_MARKERS: False}, [])
