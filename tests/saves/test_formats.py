import json
import random
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, LPosition, Setup
from game.rules.codes.challenge import Challenge
from game.rules.errors import IllegalMove
from game.rules.grid import cells_of
from game.rules.lgame.position import OPENING, LMove
from game.rules.lgame.round import Call, LRound
from game.rules.match import count_of
from game.rules.moves import Erase, Fire, MoveBall, Pencil, SetNotes, Settle, SquareNote, ToggleBall
from game.rules.puzzle import RangedSetup
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.contents import Contents
from game.saves.document import unpack
from game.saves.games import SavedGame, Source, decode_clock, decode_game, decode_result, encode_game
from game.saves.l_game import L_FIRST, L_LEVEL, L_PARTNER, L_SHOWN, L_STUDY
from game.saves.matches import MATCH_PARTNER, TALLIES, Tally
from game.saves.members import Member
from game.saves.notes import HAND, decode_note, points_of
from game.saves.prefs import (
    APP,
    BOLD,
    COLOURS,
    FINGERS_INK,
    FULLSCREEN,
    HOLD_MS,
    KNOWN_PREFS,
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
from game.store.records import ROUND
from scenes.apps import CODECS
from scenes.apps.blackbox.first_moves import LAYOUT
from tests.driver import BALLS, port
from tests.helpers.backups import SAMPLES
from tests.helpers.boards import any_puzzle


def sample(name):
    return (SAMPLES / f"{name}.json").read_bytes()


def contents_of(*files):
    contents = Contents(CODECS)
    for data in files:
        contents.take("playing/a.json", data)
    return contents


def prefs_in(*files):
    """Those that are not as they come, as their records are read; and what was wrong."""
    contents, known = contents_of(*files), {pref.name: pref for pref in KNOWN_PREFS}
    records = (record for record in contents.records if record[0].kind != ROUND)
    values = {known[key.name]: known[key.name].value_in(unpack(body)) for key, body in records}
    return values, [str(each.cause) for each in contents.left_out]


def rounds_in(data):
    return [decode_game(CODECS, "a", body) for key, body in contents_of(data).records if key.kind == ROUND]


def records_of(values):
    return (pref.encode(value).encode() for pref, value in values.items())


def body_of(data):
    return contents_of(data).records[0][1]


def game_in(data):
    return decode_game(CODECS, "a", body_of(data))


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
            TICK_MARKERS: True,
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


def test_version_9_of_a_game_adds_half_a_turn_and_a_match():
    half, match = (game_in(sample(f"game-9-{name}")) for name in ("half", "match"))
    assert half.round.half == LMove.parse("N.....M...M....N") and half.is_waiting and not half.round.moves
    assert (match.round.players, match.round.sought.fired, match.order) == (("first", ""), (port("T0"),), 2)


def test_version_13_of_the_preferences_adds_the_round_on_show():
    assert prefs_in(sample("prefs-13-shown")) == ({SHOWN: "19930802-101003-000000-5edb611a"}, [])


def test_a_version_8_game_opens_whole():
    saved = game_in(sample("game-8-again"))
    assert (saved.source.value, saved.round.puzzle.grade.name, len(saved.round.balls)) == ("again", "EXPERT", 1)


def test_a_version_7_game_opens_whole():
    saved = game_in(sample("game-7-pencil"))
    assert (saved.step, saved.round.balls, saved.round.pencilled) == ("4-balls", {(1, 2), (3, 5)}, {(3, 5)})


def test_a_version_6_game_opens_whole():
    assert game_in(sample("game-6-partner")).round.partner == "0002-1a2b3c4d"


def test_version_1_notes_hands_and_players_open_whole():
    note = decode_note(sample("note-1"))
    assert (note.date.hour, note.height, note.is_welcome) == (17, 120, False)
    assert [points_of(stroke) for stroke in note.strokes] == [[(10, 30), (12, 44)], [(50, -3)]]
    assert prefs_in(sample("hand-1"))[0][HAND] == [("T", (((0, 0), (20, 0)), ((10, 0), (10, 24))))]
    assert contents_of(sample("player-1")).members == {"first": Member(1, "first", "Zoë")}


def test_a_version_5_game_opens_whole():
    saved = game_in(sample("game-5-practice"))
    assert (saved.source, saved.round.level, len(saved.round.moves)) == (Source.PRACTICE, 3, 2)


def test_a_version_4_game_opens_whole():
    saved = game_in(sample("game-4-playing"))
    assert (saved.round.puzzle.told, saved.round.puzzle.layout.balls) == (range(3, 7), set(BALLS))
    assert (saved.round.balls, saved.challenge) == ({(1, 2)}, Challenge(True, 9, 0, 72, assisted=True))


def test_a_version_1_game_in_progress_opens_whole():
    saved = game_in(sample("game-1-playing"))
    round_ = saved.round
    assert (saved.codec.game, saved.source, saved.order, saved.seconds, saved.assisted) == (
        "ricochet",
        Source.CHANCE,
        7,
        61.5,
        True,
    )
    assert (round_.puzzle.layout.balls, round_.from_memory, round_.shots) == (set(BALLS), True, 2)
    assert (round_.balls, round_.marks.notes) == ({(1, 2)}, {(0, 1): SquareNote.EMPTY, (5, 5): SquareNote.MAYBE})


def test_a_version_2_game_opens_whole():
    older = game_in(sample("game-1-playing"))
    assert game_in(sample("game-2-playing")) == replace(older, source=Source.TWIN)


def test_a_version_3_game_opens_whole():
    round_ = game_in(sample("game-3-playing")).round
    assert round_.balls == {(1, 2)}
    assert round_.marks.notes == {(0, 0): SquareNote.MAYBE, (0, 1): SquareNote.EMPTY, (3, 3): SquareNote.EMPTY}


@pytest.mark.parametrize("name", ["game-1-playing", "game-2-playing"])
def test_a_note_that_a_ball_wiped_in_an_older_game_stays_wiped(name):
    moves = ["empty 0,0 0,1 0,2", "ball 0,0", "move 0,0 0,1", "ball 0,1", "empty 0,0"]
    saved = game_in(json.dumps(json.loads(sample(name)) | {"moves": moves}).encode())
    for round_ in (saved.round, decode_game(CODECS, "a", encode_game(saved)).round):
        assert round_.marks.notes.keys() == {(0, 0), (0, 2)}


def test_a_version_1_finished_game_opens_whole():
    result = decode_result(CODECS, body_of(sample("game-1-finished")))
    assert (result.codec.game, result.kind, result.source, result.day) == (
        "blackbox",
        (8, 8, 4, False, 0, None),
        Source.DAILY,
        date(2026, 12, 23),
    )
    ending = result.ending
    assert (ending.finish, ending.turns, ending.points, ending.par, ending.date.year) == (Finish.WIN, 1, 725, 6, 2026)
    assert game_in(sample("game-1-finished")).round.balls == set(BALLS)


def test_a_version_1_l_game_opens_whole():
    round_ = game_in(sample("game-1-lgame")).round
    assert (round_.level, round_.call, str(round_.position)) == (3, Call.GIVE_UP, "..O.NMO..MOO.MMN")


def any_round(rng):
    if rng.random() < 0.3:
        round_ = LRound(OPENING, rng.randrange(5), rng.randrange(2))
        for _ in range(rng.randrange(8)):
            round_ = next(
                after for after in map(round_.play, rng.sample(round_.position.moves(), 13)) if not after.is_over
            )
        return "lgame", round_
    round_ = Round(any_puzzle(rng), from_memory=rng.random() < 0.5)
    for _ in range(rng.randrange(30)):
        one, two = rng.sample(cells_of(round_.setup.rows, round_.setup.cols), 2)
        drag = MoveBall(min(round_.balls, default=one), two)
        moves = [
            Fire(rng.choice(round_.setup.ports)),
            ToggleBall(one),
            drag,
            SetNotes((one, two), rng.choice(list(SquareNote))),
            Erase((one,)),
            rng.choice(list(Pencil)),
            Settle((one,), (one, two)[: rng.randrange(3)], (two,)),
        ]
        with suppress(IllegalMove):
            round_ = round_.play(rng.choice(moves))
    return round_.setup.rules.name, round_


def test_any_round_comes_back_from_its_file():
    rng = random.Random(1)
    for game, round_ in (any_round(rng) for _ in range(80)):
        saved = SavedGame(
            "a", CODECS[game], round_, rng.choice(list(Source)), rng.randrange(99), seconds=rng.random() * 500
        )
        assert decode_game(CODECS, "a", encode_game(saved)) == saved


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_still_opens(encoding):
    resaved = sample("prefs-1").decode().replace("\n", "\r\n").encode(encoding)
    assert prefs_in(resaved) == prefs_in(sample("prefs-1"))


@pytest.mark.parametrize(
    "name",
    [
        "prefs-1",
        "prefs-3",
        "prefs-8",
        "prefs-9",
        "game-1-playing",
        "game-1-finished",
        "game-1-lgame",
        "game-4-playing",
        "game-7-pencil",
    ],
)
def test_any_wrong_value_anywhere_is_damage_and_never_a_crash(name):
    document, refusals = json.loads(sample(name)), 0
    places = [(document, key) for key in document]
    places += [(inner, key) for inner in document.values() if isinstance(inner, dict) for key in inner]
    for holder, key in places:
        sound = holder[key]
        for holder[key] in (None, -1, 10**400, 1e999, "", "../x", [], [[{}]], [7], {"rows": []}, True):
            refusals += len(contents_of(json.dumps(document).encode()).left_out)
        holder[key] = sound
    assert refusals > 6 * len(places)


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
