"""A match for two at Black Box. Each hides for the other, and the lower count wins."""

from __future__ import annotations

from typing import NamedTuple

from .grid import Layout
from .moves import Move
from .puzzle import Setup, puzzle_of
from .rays import marked_ports
from .round import Round
from .score import judge

FIRST, SECOND = 0, 1  # to hide


def balls_missed(round_: Round) -> int:
    """Giving up finds no ball, wherever the marks stand."""
    return round_.setup.ball_count - (0 if round_.gave_up else judge(round_).credited)


def count_of(round_: Round) -> int:
    """The board game's way of scoring, where low is good."""
    return len(marked_ports(round_.clues)) + 5 * balls_missed(round_)


class Match(NamedTuple):
    setup: Setup
    players: tuple[str, str]  # their ids, with "" for a guest
    hiding: Layout  # the balls that the hider has placed so far
    done: tuple[Round, ...] = ()  # the rounds that both have seen the end of
    seeking: Round | None = None

    @classmethod
    def begin(cls, setup: Setup, players: tuple[str, str]) -> Match:
        return cls(setup, players, setup.layout())

    @property
    def is_over(self) -> bool:
        """Never: it leaves no finished game, only a tally."""
        return False

    @property
    def has_begun(self) -> bool:
        return bool(self.seeking and not self.seeking.is_over)

    @property
    def is_blank(self) -> bool:
        """As it is again once both have seen how it ended."""
        return not (self.seeking or self.hiding.balls or len(self.done) == 1)

    @property
    def sought(self) -> Round:
        assert self.seeking
        return self.seeking

    def play(self, move: Move) -> Match:
        return self._replace(seeking=self.sought.play(move))

    def undo(self) -> Match:
        return self._replace(seeking=self.sought.undo())

    @property
    def hider(self) -> int:
        return SECOND if self.done else FIRST

    @property
    def seeker(self) -> int:
        return 1 - self.hider

    @property
    def ended(self) -> tuple[Round, ...]:
        return (*self.done, self.seeking) if self.seeking and self.seeking.is_over else self.done

    @property
    def is_decided(self) -> bool:
        return len(self.ended) == 2

    def round_of(self, seeker: int) -> Round:
        return self.ended[seeker == FIRST]

    @property
    def winner(self) -> int | None:
        """None for a draw."""
        firsts, seconds = (count_of(self.round_of(each)) for each in (FIRST, SECOND))
        return None if firsts == seconds else FIRST if firsts < seconds else SECOND

    def hidden(self) -> Match:
        """With the hider's balls out of sight."""
        round_ = Round(puzzle_of(self.setup.rules, self.hiding))
        return Match.begin(self.setup, self.players)._replace(done=self.done, seeking=round_)

    def swapped(self) -> Match:
        """With the round that has ended put away."""
        return self._replace(done=self.ended, seeking=None)
