"""The L game as an app. It owns the solved table, which is worked out when first needed."""

from functools import partial

from game.newton.ui import Scene, _
from game.player.sitting import Sitting
from game.rules.lgame.position import LPosition
from game.rules.lgame.round import BLACK, MOST_PUZZLE_MOVES, TOP_LEVEL, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, L_STUDY
from game.solver.lgame.play import puzzles
from game.solver.lgame.study import line_of
from game.solver.lgame.table import solve
from game.work import SharedWork, Work
from scenes.kit.app import Context
from scenes.kit.sheets import HelpSheets

from .play.card import LCard
from .play.game import LPlayScene
from .play.home import LHome
from .play.puzzles import PuzzleList
from .turn import turn_on


class LGame:
    """The app, and its scenes' `LPlaces`. The study board and the atlas are imported when they are first opened."""

    def __init__(self, context: Context) -> None:
        self.context, self.table = context, SharedWork(solve)
        self.puzzles: list[LRound] = []
        self._navigator = context.newton.navigator

    def _solve(self) -> Work[None]:
        table, goals = (yield from self.table.answer()), range(1, MOST_PUZZLE_MOVES + 1)
        self.puzzles = self.puzzles or [
            LRound(each, TOP_LEVEL, BLACK, goal) for goal in goals for each in puzzles(table, goal)
        ]

    def open(self) -> Scene:
        self.context.newton.jobs.start(self, self._solve())
        return LHome(self)

    def screen_for(self, sitting: Sitting[LRound]) -> Scene:
        self.context.newton.jobs.start(self, self._solve())
        return LPlayScene(self, sitting)

    def open_with(self, position: LPosition) -> None:
        self.study(LRound(position))

    def begin(self, round_: LRound, is_practice: bool = False) -> None:
        """A game is always a new one, but a puzzle may be under way."""
        player = self.context.player
        source = Source.PRACTICE if is_practice else Source.PUZZLE if round_.goal else Source.DEAL
        begun = player.find(
            L_CODEC, lambda saved: source is saved.source is Source.PUZZLE and saved.round.start == round_.start
        )
        self.context.places.play(begun or player.begin(L_CODEC, round_, source))

    def study(self, round_: LRound | None = None, ply: int = 0, watch: bool = False) -> None:
        from .study.board import StudyScene

        line, ply = (line_of(round_), ply) if round_ else self.context.prefs[L_STUDY]
        StudyScene(self, line, ply, watch).show()

    def sheets(self, name: str) -> HelpSheets:
        return HelpSheets(self.context.newton, name, _("The L Game"), partial(turn_on, self.context.newton))

    def show_atlas(self) -> None:
        from .study.atlas import AtlasScene

        self._navigator.visit(AtlasScene, lambda: AtlasScene(self))

    def show_puzzles(self) -> None:
        PuzzleList(self).show()

    def help(self) -> HelpSheets:
        from .study.board import StudyScene

        is_studying = any(isinstance(scene, StudyScene) for scene in self._navigator)
        return self.sheets("lgame-study" if is_studying else "lgame")

    def card(self) -> LCard:
        return LCard(self)
