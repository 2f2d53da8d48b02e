"""The home of a game of rays."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import Button, Choice, Drawing, Link, Node, Nodes, Row, _, chosen, joined
from game.player.puzzles import begin_puzzle
from game.rules.kinds import RoundKind
from game.rules.puzzle import Puzzle, Setup
from game.saves.games import Source
from game.saves.ray_prefs import FOLLOWING
from scenes.kit.bars import note
from scenes.kit.home import CHOICES, Home, Lead

from .board.live import LiveBoard
from .program import RayProgram
from .words.kinds import words_for

SAMPLE = {"rows": 4, "cols": 8, "balls": [[3, 5]], "shots": ["B6", "T5", "L2"]}


class RayHome(Home):
    def __init__(self, program: RayProgram) -> None:
        super().__init__(
            program.context, program.game.style.rules.name, program.describe, lambda: program.course.teach()
        )
        self.game, self._program, self._words = program.game, program, program.game.style.words
        self.title = self._words.title

    @property
    def setup(self) -> Setup:
        return self.context.prefs[self.game.setup_pref]

    def tagline(self) -> str:
        """A regular has their progress in its place."""
        ladder = self.game.records(self.context.player).ladder
        rung = _("Puzzle rung {rung}.", rung=ladder.rung) if ladder.moves else ""
        return (self.context.player.has_records and joined(self._program.standing(), rung)) or self._words.tagline()

    def picture(self, area: Rect) -> Node:
        sample = LiveBoard.from_sheet(self.newton, self.game.style, area, SAMPLE)
        return Drawing(lambda canvas, rect: sample.sketch(canvas), at=area)

    def choices(self) -> Nodes:
        usual, pick = self.game.setup_pref.default, partial(self.context.prefs.set, self.game.setup_pref)
        setups = {str(count): Setup(usual.rules, usual.rows, usual.cols, count) for count in range(2, 9)}
        row = [
            Choice(key, partial(pick, each), key, state=chosen(each == self.setup), width=29)
            for key, each in setups.items()
        ]
        custom = words_for(RoundKind.of(self.setup), self._words).board()
        heading = note(self._words.to_hide() if self.setup in setups.values() else custom, CHOICES.y, Font.BOLD)
        return [heading, Row(row, at=CHOICES.move_to(height=29, bottom=CHOICES.bottom))]

    def new_game(self) -> None:
        self.work_on(self._program.dealer.deal(self.setup), lambda dealt: self._begin(*dealt))

    def _begin(self, puzzle: Puzzle, source: Source) -> None:
        self.context.player.turn_to(sitting := begin_puzzle(self.context.player, puzzle, source))
        self.newton.navigator.replace(self, self._program.screen_for(sitting))  # under anything opened meanwhile

    def suggestion(self) -> Lead | None:
        program = self._program
        if lead := program.lead():
            return lead
        step = self.context.prefs[FOLLOWING] == self.game.style.rules.name and program.progress.next_step()
        if not step:
            return super().suggestion()
        return Lead(Button(_("Next Step"), lambda: program.course.begin(step), "return"), step.name)

    def links(self) -> list[Link]:
        puzzles = Link(_("Puzzles"), self._program.offer_puzzles, "z")
        return self._program.links(puzzles, Link(_("Custom..."), self._customise, "c"))

    def _customise(self) -> None:
        from .new_game.custom import BoardSettings

        BoardSettings(self.context, self.game).show()
