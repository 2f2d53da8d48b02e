"""The moves that the guided game asks for, each with what it says beforehand."""

from typing import NamedTuple

from game.newton.ui import Phrase
from game.rules.grid import Layout, Port, line_from
from game.rules.moves import Fire, Move, SetNotes, SquareNote, ToggleBall
from scenes.rays.board.geometry import Place

LAYOUT = Layout(6, 6, frozenset({(2, 3), (5, 4), (4, 2)}))


class Prompt(NamedTuple):
    place: Place
    move: Move | None  # None asks for a hold on the port
    task: Phrase
    reason: Phrase
    key_task: Phrase | None = None
    rays: tuple[Port, ...] = ()  # that are drawn, as the ball that it asks for would send them


def _fire(name: str, task: Phrase, reason: Phrase) -> Prompt:
    return Prompt(Port.parse(name), Fire(Port.parse(name)), task, reason)


PROMPTS = (
    _fire(
        "T0",
        Phrase("Tap this edge square."),
        Phrase("Three balls are hidden in this box. You find them by firing rays in from the edge."),
    ),
    Prompt(
        Port("T", 0),
        SetNotes(tuple(line_from(Port("T", 0), 6, 6)), SquareNote.EMPTY),
        Phrase("Draw a line down from this marker."),
        Phrase(
            "Matching markers show where that ray went in and out. "
            "Most likely it met nothing, so note its column as empty."
        ),
        Phrase("Press X on this marker."),
    ),
    _fire(
        "T3",
        Phrase("Now tap this edge square."),
        Phrase("Hatching is only a note to yourself. It costs nothing, and a zigzag rubs it out."),
    ),
    _fire(
        "L1",
        Phrase("Fire from the side, here."),
        Phrase("A grey marker is a hit: that ray ran into a ball. But how far down is it?"),
    ),
    Prompt(
        (2, 3),
        ToggleBall((2, 3)),
        Phrase("Tap the ring to place a ball."),
        Phrase(
            "That ray made a right-angle turn, away from a ball diagonally ahead of it. "
            "A ball on the ring explains that, and the hit too."
        ),
        rays=(Port("L", 1), Port("T", 3)),
    ),
    Prompt(
        Port("L", 1),
        None,
        Phrase("Press and hold this marker."),
        Phrase("A hold tests your idea for free. It shows where a ray would go among the balls that you placed."),
        Phrase("Hold H down on this marker."),
    ),
    _fire(
        "B5",
        Phrase("Tap this edge square."),
        Phrase("A small tick on a marker says that your balls explain it. To turn ticks off, tap Extras, then Prefs."),
    ),
    Prompt(
        (5, 4),
        ToggleBall((5, 4)),
        Phrase("Tap the ring to place a ball."),
        Phrase(
            "That ray came back: a U-turn. A ball beside the entry does that, "
            "and in a corner there is only one such square."
        ),
        rays=(Port("B", 5),),
    ),
)
