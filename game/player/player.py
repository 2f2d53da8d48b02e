"""The one owner of everything that is kept for a player."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from datetime import date
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from ..saves.codec import Codec, R, Summary
from ..saves.folder import DataFolder
from ..saves.games import Ending, Result, SavedGame, Source, result_of
from ..saves.names import finished_name, round_name
from ..saves.prefs import WELCOMED, Prefs
from .records import Records
from .sitting import Sitting, TimeSource

if TYPE_CHECKING:
    from .notebook import Hand, Notebook

# These are dropped if they are untouched.
_EASILY_HAD_AGAIN = set(Source) - {Source.CODE, Source.DAILY, Source.FRIEND}
_ONE_AT_A_TIME = (Source.PUZZLE, Source.PRACTICE)  # a second takes the place of the first
_KEPT_AT_HAND = 24


class Player:
    def __init__(self, folder: DataFolder, clock: TimeSource, prefs: Prefs | None = None) -> None:
        self._folder, self._clock = folder, clock
        self.prefs = prefs or folder.load_prefs()
        self._is_retired = False
        self._sittings: list[Sitting[Any]] = []
        self._load()

    def _load(self) -> None:
        folder, before = self._folder, self._sittings
        self._reading = self._read_history()
        self.seen = folder.load_seen()
        self.records = Records()
        self.has_records = False  # until read_history() has run
        self._fresh: dict[str, Result] = {}  # games finished before then
        self._latest_ending = ""
        self._at_hand: dict[str, SavedGame[Any]] = {}  # the last to finish, whose files may not be written yet
        self._sittings = [
            next((sitting for sitting in before if sitting.go_on_as(saved)), Sitting(saved, self._clock, self))
            for saved in folder.load_playing()
        ]
        for sitting in [sitting for sitting in self._sittings if sitting.saved.ending]:
            if not folder.has_finished(sitting.saved):  # stopped between a game's two files
                self.keep(sitting, has_just_ended=True)
            if self.has_one_waiting(sitting.saved.codec):
                self.put_away(sitting)

    def read_again(self) -> None:
        """Go on from what another copy has saved. What that left alone stays in hand, and so does a result."""
        finished = [sitting for sitting in self._sittings if sitting.saved.ending]
        self._load()
        self._sittings += [sitting for sitting in finished if sitting not in self._sittings]
        vars(self).pop("hand", None)
        if "notebook" in vars(self):
            self.notebook.read_again()

    @cached_property
    def notebook(self) -> Notebook:
        from ..saves.notes import InkFiles
        from .notebook import Notebook

        notebook = Notebook(InkFiles(self._folder.files, self._folder.home), self._clock.now(), self.prefs[WELCOMED])
        self.prefs.set(WELCOMED, True)  # neither a browser nor a backup keeps an empty folder
        return notebook

    @cached_property
    def hand(self) -> Hand:
        from ..saves.notes import InkFiles
        from .notebook import Hand

        return Hand(InkFiles(self._folder.files, self._folder.home))

    def note_hidden(self, secret: str) -> None:
        if secret not in self.seen.hidden:
            self.seen.hidden.add(secret)
            self._folder.save_seen(self.seen)

    def note_helped(self, secrets: set[str]) -> None:
        self.seen.helped.update(secrets)
        self._folder.save_seen(self.seen)
        for sitting in self._sittings:
            if sitting.saved.codec.secret_of(sitting.round) in secrets:
                sitting.note_assisted()

    def _remember_what_was_seen(self, saved: SavedGame[Any]) -> None:
        """A round that never ends leaves no file, so its help and its time are kept for the puzzle's next round."""
        if (saved.assisted or saved.seconds) and (secret := saved.codec.secret_of(saved.round)):
            self.seen.seconds[secret] = saved.seconds
            self.seen.helped.update([secret] * saved.assisted)
            self._folder.save_seen(self.seen)

    def read_history(self) -> Generator[None, None, None]:
        """Fill in the records, a file a step, so that no length of history slows the launch. Any job may go on."""
        while not self.has_records:
            next(self._reading, None)
            yield

    def _read_history(self) -> Generator[None, None, None]:
        for result in self._folder.load_results():
            if result and result.ending.name not in self._fresh:
                self.records.add(result)
            yield
        for result in self._fresh.values():
            self.records.add(result)
        self._fresh, self.has_records = {}, True

    def latest_results(self) -> Iterator[Result | None]:
        """Each finished game once, from the latest back, a file a step. None stands for a step that gave none."""
        listed = set()
        for result in chain([*map(result_of, reversed(self._at_hand.values()))], self._folder.load_latest_results()):
            if result and result.ending.name not in listed:
                listed.add(result.ending.name)
                yield result
            else:
                yield None

    def first_go(self, puzzle: str) -> Generator[None, None, Result | None]:
        """The first game of a puzzle, unless it was practice, or hidden on this Newton."""
        yield from self.read_history()
        first = None
        for result in self.latest_results() if self.records.has_seen(puzzle) else ():
            if result and result.puzzle == puzzle and result.source not in (Source.PRACTICE, Source.FRIEND):
                first = result
            yield
        return first

    def is_a_repeat(self, saved: SavedGame[Any]) -> bool:
        """Whether a finished game's puzzle had been played before. What is left of the history is read first."""
        for _step in self.read_history():
            pass
        return bool(saved.ending and saved.ending.name in self.records.repeats)

    def finished_game(self, result: Result) -> SavedGame[Any] | None:
        saved = self._at_hand.get(result.ending.name) or self._folder.load_finished(result.ending.name)
        return saved if saved and saved.ending else None

    def _rounds_of(self, codec: Codec[R]) -> list[Sitting[R]]:
        return [sitting for sitting in self._sittings if sitting.saved.codec is codec]

    def current(self, codec: Codec[R]) -> Sitting[R] | None:
        """A game's round in hand. A finished one stays until it is put away."""
        return next(reversed(self._rounds_of(codec)), None)

    def has_one_waiting(self, codec: Codec[R]) -> bool:
        return len(self._rounds_of(codec)) > 1

    def is_playing(self, day: date) -> bool:
        return any(
            sitting.saved.day == day and sitting.round.moves and not sitting.saved.ending for sitting in self._sittings
        )

    def begin(self, codec: Codec[R], round_: R, source: Source, day: date | None = None) -> Sitting[R]:
        """Start `round_`, or go back to it if it is under way. A round that this interrupts waits its turn."""
        order, same = self._next_order(), None
        self.put_away_finished(codec)
        for sitting in self._rounds_of(codec):
            is_untouched = not (sitting.round.moves or sitting.round.has_begun)
            is_practice = Source.PRACTICE in (source, sitting.saved.source)
            is_the_same = not is_practice and codec.puzzle_of(sitting.round) == codec.puzzle_of(round_)
            gives_way = source is sitting.saved.source and source in _ONE_AT_A_TIME and not is_the_same
            if gives_way or (is_untouched and sitting.saved.source in _EASILY_HAD_AGAIN):
                self.put_away(sitting)
            elif is_the_same:
                same = sitting
                self._sittings.remove(sitting)
        secret = codec.secret_of(round_)
        seconds, is_helped = self.seen.seconds.get(secret, 0), secret in self.seen.helped
        saved = SavedGame(round_name(self._clock.now()), codec, round_, source, order, day, seconds, is_helped)
        sitting = same or Sitting(saved, self._clock, self)
        self._sittings.append(sitting)
        sitting.bring_forward(order, day)
        return sitting

    def go_back_to(self, codec: Codec[R], is_wanted: Callable[[SavedGame[R]], bool]) -> bool:
        """Take in hand a round that is under way. False if no such round is."""
        for sitting in self._rounds_of(codec):
            if is_wanted(sitting.saved) and not sitting.saved.ending:
                sitting.bring_forward(self._next_order(), None)
                self._sittings.sort(key=lambda each: each is sitting)
                self.put_away_finished(codec)
                return True
        return False

    def _next_order(self) -> int:
        return max((sitting.saved.order for sitting in self._sittings), default=0) + 1

    def put_away_finished(self, codec: Codec[R]) -> None:
        for sitting in self._rounds_of(codec):
            if sitting.saved.ending:
                self.put_away(sitting)

    def put_away(self, sitting: Sitting[Any]) -> None:
        """Be done with a finished or untouched round. Any that waits comes back."""
        if not sitting.saved.ending:
            sitting.keep_time(is_in_view=False)
            self._remember_what_was_seen(sitting.saved)
        self._sittings.remove(sitting)
        self._folder.remove_game(sitting.saved)

    def stop_clocks(self) -> None:
        for sitting in self._sittings:
            sitting.keep_time(is_in_view=False)

    def retire(self) -> None:
        """Stop saving: their files have been set aside, so work that ends late must not write any."""
        self._is_retired = True

    def close(self) -> bool:
        """Stop the clocks and finish saving. False if something could not be saved."""
        self.stop_clocks()
        return self._folder.files.close()

    # What a sitting asks of its keeper

    def ending_of(self, saved: SavedGame[Any], summary: Summary) -> Ending:
        latest = self._latest_ending or next(self._folder.finished_names(), "")
        self._latest_ending = finished_name(self._clock.now(), saved.name, latest)
        return Ending(self._latest_ending, self._clock.now(), *summary)

    def keep(self, sitting: Sitting[Any], has_just_ended: bool) -> None:
        if self._is_retired:
            return
        self._folder.save_game(sitting.saved, is_in_hand=sitting in self._sittings)
        if sitting.saved.ending:
            result = result_of(sitting.saved)
            if has_just_ended or result.ending.name in self._at_hand:
                self._at_hand[result.ending.name] = sitting.saved
                self._at_hand = dict([*self._at_hand.items()][-_KEPT_AT_HAND:])
            if not self.has_records and (has_just_ended or result.ending.name in self._fresh):
                self._fresh[result.ending.name] = result
            elif has_just_ended:
                self.records.add(result)
            else:
                self.records.amend(result)
