import random
from collections import Counter
from hashlib import sha256

import pytest

from game.rules.lgame.position import OPENING, mask_of
from game.solver import evaluate
from game.solver.lgame.play import choose_move, puzzles, safe_moves
from game.solver.lgame.table import Value, solved
from game.work import finish

CORNERS = mask_of([(0, 0), (0, 3), (3, 0), (3, 3)])


def test_the_table_has_the_known_totals():
    table = solved()
    assert (len(table.numbers), len(table.positions)) == (18368, 2296)
    assert Counter((str(verdict.value), verdict.plies) for verdict in table.verdicts) == {
        **{("loss", plies): count for plies, count in zip((0, 2, 4, 6, 8), (15, 3, 3, 5, 3), strict=True)},
        **{("win", plies): count for plies, count in zip((1, 3, 5, 7, 9), (768, 27, 81, 11, 119), strict=True)},
        ("draw", None): 1261,
    }
    choices = [len(position.moves()) for position in table.positions if position.moves()]
    assert (min(choices), max(choices)) == (13, 221)
    assert sum(choices) / len(choices) == pytest.approx(90, abs=1.5)
    assert evaluate(OPENING).value is Value.DRAW
    assert (len(OPENING.moves()), len(safe_moves(table, OPENING))) == (65, 36)


def test_what_the_help_teaches_about_corners_is_true():
    pairs = list(zip(solved().positions, solved().verdicts, strict=True))
    lost = [position for position, verdict in pairs if verdict.value is Value.LOSS]
    assert len(lost) == 29 and all(position.mover & CORNERS for position in lost)
    assert all(position.other & CORNERS for position, verdict in pairs if verdict.value is Value.WIN)
    # The lore that a disc always stands on an edge square is not quite true, so the help leaves it out.
    middle = mask_of([(1, 1), (1, 2), (2, 1), (2, 2)])
    assert sum(bool(position.discs & ~(CORNERS | middle)) for position in lost) == 25


def test_the_top_level_gives_nothing_away():
    table, rng = solved(), random.Random(1)
    for position in rng.sample(table.positions, 150):
        if position.moves():
            assert table.after(position, finish(choose_move(table, position, 4, rng))) == table.verdict(position)


def test_in_a_draw_the_top_level_sets_traps_and_varies():
    table = solved()

    def traps(move):
        after = OPENING.play(move)
        return len(after.moves()) - len(safe_moves(table, after))

    chosen = {finish(choose_move(table, OPENING, 4, random.Random(seed))) for seed in range(12)}
    assert len(chosen) > 1
    assert min(map(traps, chosen)) >= 0.9 * max(map(traps, safe_moves(table, OPENING)))


@pytest.mark.parametrize("level", [2, 3, 4])
def test_each_level_beats_the_one_below(level):
    rng, wins = random.Random(level), Counter()
    for game in range(20):
        position, players = OPENING, (level, level - 1)[:: 1 if game % 2 else -1]
        for ply in range(40):
            position = position.play(finish(choose_move(solved(), position, players[ply % 2], rng)))
            if not position.places():
                wins[players[ply % 2]] += 1
                break
    assert wins[level] >= 14 and wins[level - 1] <= 4


def test_the_puzzles_are_what_they_claim_and_never_change():
    every = {goal: puzzles(solved(), goal) for goal in range(1, 6)}
    for goal, positions in every.items():
        assert [evaluate(position).plies for position in positions] == [2 * goal - 1] * 10
    listing = " ".join(str(position) for positions in every.values() for position in positions)
    assert sha256(listing.encode()).hexdigest()[:16] == "66b1c5bbc6491dc5"  # progress is kept by position
