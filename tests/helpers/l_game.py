from game.solver.lgame.play import best_moves
from game.solver.lgame.table import solved


def play_best(newton, most=40):
    while not newton.round.is_over and len(newton.round.moves) < most:
        newton.play_l(best_moves(solved(), newton.round.position)[0])


def worst_move(position):
    return min(position.moves(), key=lambda move: solved().after(position, move).rank)
