"""Opening a finished game again."""

import pytest

from game.player import player
from game.rules import BLACK_BOX, RICOCHET, Layout
from game.rules.grid import cells_of
from game.rules.moves import GiveUp
from game.rules.puzzle import puzzle_of
from game.rules.round import Round
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS
from game.saves.ray_prefs import FROM_MEMORY
from game.solver import review
from game.store.records import GAME, Key
from tests.driver import BALLS, code_of, port
from tests.helpers.storage import FULL

FIRST = "Black Box: 4 balls"


@pytest.fixture
def played(newton):
    newton.tap(port("T0"), port("T1"), *BALLS, "Guess", "New Game")
    newton.power_off()
    return newton


def shared_by_review(newton):
    assert newton.showing == "ReviewScene"
    return newton.scene.shareable().code.replace("-", "")


def give_up_on_many(newton, count):
    layouts = [Layout(8, 8, frozenset({cell})) for cell in cells_of(8, 8)[:count]]
    for layout in layouts:
        newton.clock.advance(10 * 24 * 3600)
        newton.player.begin(RAY_CODECS[BLACK_BOX], Round(puzzle_of(BLACK_BOX, layout)), Source.CODE).play(GiveUp())
    return [puzzle_of(BLACK_BOX, layout).code for layout in layouts]


@pytest.mark.parametrize("way", [["2 shots"], ["Recent Games", FIRST]])
def test_names_leads_to_a_games_review_and_back_leaving_the_game_in_hand_alone(played, launch, way):
    newton = launch("--code", code_of(BALLS[:2]))
    newton.tap(port("T5"), "Names", *way)
    assert shared_by_review(newton) == code_of() and "Par 6" in newton.words
    newton.tap(*["Close"] * (len(way) + 1))
    assert newton.round.fired == (port("T5"),) and newton.player.records.games["blackbox"].outcomes.total() == 1


def test_a_day_reviews_its_first_go(launch):
    newton = launch()
    newton.tap("Dates")
    assert "Review" not in newton.labels
    for shots in (["T0"], ["T0", "T3", "T6"]):
        newton.tap("Play", *map(port, shots), "Give Up", "Give Up", "Dates")
    newton.tap("Review")
    assert newton.scene._round.shots == 1


def test_every_game_is_listed_once_from_the_latest_back(launch):
    newton, seen = launch(), []
    codes = give_up_on_many(newton, 35)
    newton.saves.look()
    newton.tap("Names", "Recent Games")
    for page in range(4):
        for row in [each for each in newton.buttons if each.node.label.startswith("Black Box")]:
            newton.tap(row.rect)
            seen.append(shared_by_review(newton))
            newton.tap("Close")
        assert ("Next page" in newton.labels) == (page < 3)
        newton.tap("Down")
    assert seen == codes[::-1]


def test_the_list_reads_only_as_far_as_the_next_page(launch, monkeypatch):
    give_up_on_many(launch(), 60)
    newton, reads, decode = launch(), [], player.decode_result
    monkeypatch.setattr(player, "decode_result", lambda *values: reads.append(1) or decode(*values))
    newton.tap("Names", "Recent Games")
    assert len(reads) == 20


def test_a_game_whose_moves_make_no_sense_gets_a_message(played, launch):
    key = Key("first", GAME, played.player.finished[0])
    played.saves.put(key, played.saves.get(key).replace("fire T0", "fire Z9"))
    newton = launch()
    newton.tap("Names", "2 shots")
    assert "can't be read" in newton.words


def test_a_copy_that_cannot_save_still_reviews_what_it_played(launch):
    newton = launch("--code", code_of())
    newton.storage.error = FULL
    newton.tap(*BALLS, "Close", "Guess", "Names", "Recent Games", FIRST)
    assert shared_by_review(newton) == code_of()


def test_the_other_games_are_listed_and_reviewed_too(launch, monkeypatch):
    monkeypatch.setattr(review, "_PAR_STEPS", 1)
    newton = launch()
    newton.tap("Names", "Recent Games")
    assert "Finish a game" in newton.words
    newton.prefs.set(FROM_MEMORY, True)
    newton.shell.open_puzzle(puzzle_of(RICOCHET, Layout(16, 16, frozenset(cells_of(2, 10)))), Source.CODE)
    newton.tap("Give Up", "Give Up", "Extras", "L Game", "New Game")
    newton.lose_l()
    newton.tap("Names", "Recent Games")
    assert newton.labels[1] == "Ricochet: 20 on 16\xd716, memory"
    newton.tap(newton.labels[0])
    assert newton.showing == "LReviewScene" and "Nobody threw" in newton.words
