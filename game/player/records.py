"""What the finished games add up to. It keeps totals and leaders, never the whole history."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ..saves.codec import Finish
from ..saves.games import Result, Source
from .ladder import Ladder

LEADERS, RECENT = 5, 24


class Table:
    """The records for one size of board, or one opponent."""

    def __init__(self) -> None:
        self.outcomes = Counter[Finish]()  # of unassisted games
        self.most_points: list[Result] = []
        self.fewest_turns: list[Result] = []
        self.first_wins = 0  # those that could set a record
        self.puzzles_solved: set[str] = set()


class GameRecords:
    def __init__(self) -> None:
        self.outcomes = Counter[Finish]()  # of every game that Recent Games lists
        self.hints = deque[str](maxlen=RECENT)  # the lessons of the latest that were taken
        self.tables = defaultdict[Hashable, Table](Table)
        self.recent = deque[Result](maxlen=RECENT)  # unassisted
        self.recent_wins = deque[Result](maxlen=RECENT)  # that could set a record
        self.newest: Result | None = None
        self.ladder = Ladder()

    def table(self, kind: Hashable) -> Table:
        return self.tables.get(kind, Table())

    def is_newest(self, result: Result) -> bool:
        return self.newest is not None and result.ending.name == self.newest.ending.name


class DayMark(Enum):
    SOLVED = auto()
    ASSISTED = auto()  # solved too, and it keeps the streak
    MISSED = auto()


class FirstGo(NamedTuple):
    """The first try at a daily puzzle. Later ones count for nothing."""

    mark: DayMark
    result: Result


class Records:
    def __init__(self) -> None:
        self.games: defaultdict[str, GameRecords] = defaultdict(GameRecords)
        self.days: dict[date, FirstGo] = {}
        self.repeats: set[str] = set()  # the names of the games whose puzzles had been played before
        self._secrets: set[str] = set()  # that finished games have given away, whichever rays or rules they had
        self._seen: dict[str, int] = {}  # each puzzle, with the ordinal of the day when it was last finished

    def is_known(self, secret: str) -> bool:
        """A missed puzzle is known however it is turned, since it comes back so."""
        return secret in self._secrets or any(secret in game.ladder.missed for game in self.games.values())

    def has_seen(self, puzzle: str) -> bool:
        return puzzle in self._seen

    def add(self, result: Result) -> None:
        """Count a finished game. They must come in the order of play."""
        game, won = self.games[result.codec.game], result.ending.finish is Finish.WIN
        secret = result.codec.secret_in(result.puzzle)
        game.ladder.add(result, is_repeat := self.is_known(secret))
        if result.source is Source.HELP:
            return
        game.outcomes[result.ending.finish] += 1
        game.hints += result.hints
        if secret:
            self._secrets.add(secret)
        if result.source is Source.PRACTICE:
            return
        table, game.newest = game.tables[result.kind], result
        if is_repeat:
            self.repeats.add(result.ending.name)
        if result.day:  # small puzzles recur by chance, so only a look since that day spoils the tick
            counts = won and self._seen.get(result.puzzle, 0) < result.day.toordinal()
            mark = DayMark.ASSISTED if result.assisted else DayMark.SOLVED
            self.days.setdefault(result.day, FirstGo(mark if counts else DayMark.MISSED, result))
        if secret:
            self._seen[result.puzzle] = result.ending.date.toordinal()
        if result.assisted:
            return
        game.recent.append(result)
        table.outcomes[result.ending.finish] += 1
        if won and result.source is Source.PUZZLE:
            table.puzzles_solved.add(result.puzzle)
        if is_repeat or result.source is Source.FRIEND:
            return
        if won:
            if result.ending.points:
                _enter(table.most_points, result, lambda each: (-each.ending.points, each.seconds))
            table.first_wins += 1
            if result.ending.turns:  # or there is no par to set it against
                game.recent_wins.append(result)
            _enter(table.fewest_turns, result, lambda each: (each.ending.turns, each.seconds))

    def amend(self, result: Result) -> None:
        """Take in a par that was worked out after the game was added."""
        recent = self.games[result.codec.game].recent_wins
        for place, old in enumerate(list(recent)):
            if old.ending.name == result.ending.name:
                recent[place] = result

    def streak(self, today: date) -> int:
        """Days in a row solved, up to today, or to yesterday while today's is still open."""
        day, length = today if today in self.days else today - timedelta(1), 0
        while day in self.days and self.days[day].mark is not DayMark.MISSED:
            day, length = day - timedelta(1), length + 1
        return length


def _enter(leaders: list[Result], result: Result, order: Callable[[Result], tuple[int, float]]) -> None:
    leaders[:] = sorted([*leaders, result], key=order)[:LEADERS]
