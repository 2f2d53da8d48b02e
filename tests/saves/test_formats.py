import json
import random
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest

from game.rules.codes.challenge import Challenge
from game.rules.errors import IllegalMove
from game.rules.grid import cells_of
from game.rules.lgame.position import OPENING, LMove
from game.rules.lgame.round import Call, LRound
from game.rules.moves import Erase, Fire, MoveBall, Pencil, SetNotes, Settle, SquareNote, ToggleBall
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.games import SavedGame, Source, decode_game, decode_result, encode_game
from game.saves.members import Member
from game.saves.notes import HAND, decode_note, points_of
from game.saves.ray_prefs import FOLLOWING
from scenes.apps import CODECS
from tests.driver import BALLS, port
from tests.helpers.boards import any_puzzle
from tests.helpers.samples import body_of, contents_of, game_in, prefs_in, sample


def test_version_10_of_a_game_adds_hints_a_sender_a_board_put_by_and_help():
    saved = game_in(sample("game-10-put-by"))
    assert (saved.hints, saved.sender, saved.is_put_by, saved.is_waiting) == (("simplest-way",), "Ann", True, True)
    assert saved.pins == ("L1",)
    assert decode_result(CODECS, body_of(sample("game-10-help"))).source is Source.HELP
    assert prefs_in(sample("prefs-14-following")) == ({FOLLOWING: "blackbox"}, [])


def test_version_9_of_a_game_adds_half_a_turn_and_a_match():
    half, match = (game_in(sample(f"game-9-{name}")) for name in ("half", "match"))
    assert half.round.half == LMove.parse("N.....M...M....N") and half.is_waiting and not half.round.moves
    assert (match.round.players, match.round.sought.fired, match.order) == (("first", ""), (port("T0"),), 2)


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
            "a",
            CODECS[game],
            round_,
            rng.choice(list(Source)),
            order=rng.randrange(99),
            pins=("T0",),
            seconds=rng.random() * 500,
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
        "game-10-put-by",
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
