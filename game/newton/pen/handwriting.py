"""Reads one handwritten character, with a small network that build/handwriting/ trains on our own shapes."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from math import dist, exp, hypot, log
from operator import mul
from pathlib import Path

from .features import Ink, features_of, length_of
from .gestures import box_around

CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # the network's outputs; one more stands for a scribble
CODE_CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
WEIGHTS = Path(__file__).resolve().parents[3] / "assets" / "handwriting.json"  # in hundredths

_SMALLEST = 6  # pixels across; anything less is a dot
_MOST_WINDING = 7  # the ink's length, over its diagonal
_ALIKE, _OWN_SHAPE_BONUS = 0.62, 30  # ink nearer than this to a player's own shape gains by the difference

Sample = tuple[str, tuple[tuple[tuple[int, int], ...], ...]]  # a character, as a player wrote it


def candidates(strokes: Ink, alphabet: str = CODE_CHARACTERS, learned: Iterable[Sample] = ()) -> list[str]:
    """The characters of `alphabet`, the likeliest first. There are none for a dot or a scribble."""
    return list(doubts(strokes, alphabet, learned))


def doubts(strokes: Ink, alphabet: str, learned: Iterable[Sample] = ()) -> dict[str, float]:
    """For each character, the logarithm of how many times less likely it is than the first."""
    strokes = [stroke for stroke in strokes if stroke]
    if not _could_be_a_character(strokes):
        return {}
    features = features_of(strokes)
    *all_scores, scribble = _scores(features)
    scores = dict(zip(CHARACTERS, all_scores, strict=True))
    for one, other in ("0O", "O0", "1I", "I1"):  # where a field has just one of them, it stands for both
        if other not in alphabet:
            scores[one] = log(exp(scores[one]) + exp(scores[other]))
    for character, bonus in _bonuses(features, learned).items():
        scores[character] = scores.get(character, 0) + bonus
    ranked = sorted(alphabet, key=scores.__getitem__, reverse=True)
    if scribble > max(scores.values()):
        return {}
    return {character: scores[ranked[0]] - scores[character] for character in ranked}


def _bonuses(features: tuple[float, ...], learned: Iterable[Sample]) -> dict[str, float]:
    bonuses: dict[str, float] = {}
    for character, ink in learned:
        if _could_be_a_character(ink):
            bonus = _OWN_SHAPE_BONUS * (_ALIKE - dist(features, _features_of_sample(ink)))
            bonuses[character] = max(bonuses.get(character, 0), bonus)
    return bonuses


_features_of_sample = lru_cache(maxsize=128)(features_of)


@cache
def _layers() -> list[list[list[int]]]:
    layers: list[list[list[int]]] = json.loads(WEIGHTS.read_bytes())
    return layers


def _scores(features: tuple[float, ...]) -> list[float]:
    first, second = _layers()
    inputs = [*features, 1]
    hidden = [*(max(0, sum(map(mul, weights, inputs)) / 100) for weights in first), 1]
    return [sum(map(mul, weights, hidden)) / 100 for weights in second]


def _could_be_a_character(ink: Ink) -> bool:
    if not (length := length_of(ink)):
        return False
    diagonal = hypot(*box_around(chain(*ink)).size)
    return diagonal >= _SMALLEST and diagonal / 2 < length < _MOST_WINDING * diagonal
