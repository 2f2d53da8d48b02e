import pytest

from game.rules import LPosition
from game.rules.errors import MAX_MOVES, IllegalMove
from game.rules.lgame.position import OPENING, LMove
from game.rules.lgame.round import BLACK, STRIPED, Call, LRound

# Each side steps out and back, which brings the start round again.
SHUFFLE = [
    LMove.parse(text) for text in ("N.M...M...MM...N", "N....M...M..MM.N", "NMM...M...M....N", "N....M...M...MMN")
]


def test_move_sequences_from_the_start():
    level, counts = [OPENING], []
    for _ in range(2):
        level = [position.play(move) for position in level for move in position.moves()]
        counts.append(len(level))
    assert [*counts, sum(len(position.moves()) for position in level)] == [65, 7956, 628797]


def test_a_position_prints_as_it_parses():
    assert str(LPosition.parse("nmm.\n.om.\n.om.\n.oon")) == str(OPENING)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "16 squares"), ("NMMMM.O...O..OON", "make an L"), (str(OPENING)[:-1] + ".", "two discs")]
)
def test_a_bad_position_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        LPosition.parse(text)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("N.MM..MM.......N", "not an L"),
        ("N....MMM...M...N", "another piece"),
        ("NMM...M...M....N", "not moved"),
        ("..MNN.M...MM....", "one disc"),
        ("..M..NM...MM...N", "free square"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        OPENING.play(LMove.parse(move))


def test_a_draw_is_offered_when_a_position_stands_for_the_third_time():
    twice = LRound(OPENING).replay((SHUFFLE * 2)[:-1])
    with pytest.raises(IllegalMove, match="too soon"):
        twice.play(Call.DRAW)
    drawn = twice.play(SHUFFLE[-1]).play(Call.DRAW)
    assert drawn.is_over and drawn.winner is None


def test_a_draw_is_offered_from_the_twentieth_move():
    round_ = LRound(OPENING)
    while not round_.may_draw:
        afters = map(round_.play, round_.position.moves())
        round_ = next(after for after in afters if not after.is_over and after.position not in round_.positions)
    assert (round_.move_number, len(round_.moves)) == (20, 38)


def test_undo_goes_back_past_the_computers_answer():
    assert LRound(OPENING, level=2).replay(SHUFFLE).undo().moves == tuple(SHUFFLE[:2])
    assert LRound(OPENING).replay(SHUFFLE).undo().moves == tuple(SHUFFLE[:3])
    with pytest.raises(IllegalMove):
        LRound(OPENING, level=2, first=STRIPED).replay(SHUFFLE[:1]).undo()


def test_whoever_gives_up_loses():
    assert LRound(OPENING).replay([SHUFFLE[0], Call.GIVE_UP]).winner == BLACK
    assert LRound(OPENING, level=1).replay([SHUFFLE[0], Call.GIVE_UP]).winner == STRIPED


def test_a_game_at_the_limit_on_moves_can_only_be_ended():
    full = LRound(OPENING).replay(SHUFFLE * (MAX_MOVES // 4))
    with pytest.raises(IllegalMove, match="limit"):
        full.play(SHUFFLE[0])
    assert full.play(Call.DRAW).is_over


@pytest.mark.parametrize("moves", [[Call.GIVE_UP, *SHUFFLE], [Call.DRAW], [Call.GIVE_UP, Call.GIVE_UP]])
def test_a_replay_refuses_what_play_would(moves):
    with pytest.raises(IllegalMove):
        LRound(OPENING).replay(moves)
