"""The L game as an app. It owns the solved table, which is worked out when first needed."""

from game.newton.ui import Scene, _
from game.rules.lgame.position import LMove, LPosition
from game.rules.lgame.round import BLACK, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, L_STUDY
from game.solver.lgame.study import line_of
from game.solver.lgame.table import solve
from game.work import SharedWork
from scenes.kit.app import Context
from scenes.kit.sheets import PICTURE, HelpSheets, Sheet

from .board import LBoard
from .play.card import LCard
from .play.game import LPlayScene
from .play.home import LHome
from .play.puzzles import PuzzleList
from .turn import Turn


class LGame:
    """The app, and its scenes' `LPlaces`. The study board and the atlas are imported when they are first opened."""

    def __init__(self, context: Context) -> None:
        self.context, self.table = context, SharedWork(solve)
        self._navigator = context.newton.navigator

    def open(self) -> Scene:
        self.context.newton.jobs.start(self, self.table.answer())
        sitting = self.context.player.current(L_CODEC)
        return LPlayScene(self, sitting) if sitting else self.home()

    def home(self) -> Scene:
        return LHome(self)

    def open_with(self, position: LPosition) -> list[Scene]:
        from .study.board import StudyScene

        return [self.open(), StudyScene(self, line_of(LRound(position)))]

    def begin(self, round_: LRound, is_practice: bool = False) -> None:
        source = Source.PRACTICE if is_practice else Source.PUZZLE if round_.goal else Source.DEAL
        self.context.player.begin(L_CODEC, round_, source)
        self.context.places.open_app(L_CODEC.game)

    def study(self, round_: LRound | None = None, ply: int = 0, watch: bool = False) -> None:
        from .study.board import StudyScene

        line, ply = (line_of(round_), ply) if round_ else self.context.prefs[L_STUDY]
        StudyScene(self, line, ply, watch).show()

    def study_help(self) -> HelpSheets:
        return HelpSheets(self.context.newton, "lgame-study", _("The L Game"), self._figure)

    def show_atlas(self) -> None:
        from .study.atlas import AtlasScene

        self._navigator.visit(AtlasScene, lambda: AtlasScene(self))

    def show_puzzles(self) -> None:
        PuzzleList(self).show()

    def help(self) -> HelpSheets:
        from .study.board import StudyScene

        is_studying = any(isinstance(scene, StudyScene) for scene in self._navigator)
        return (
            self.study_help()
            if is_studying
            else HelpSheets(self.context.newton, "lgame", _("The L Game"), self._figure)
        )

    def _figure(self, sheet: Sheet) -> Turn:
        newton = self.context.newton
        turn = Turn(newton, LBoard(newton.canvas, PICTURE), LPosition.parse(sheet["board"]), BLACK, has_done=False)
        if "drawn" in sheet:
            turn.choose(LMove.parse(sheet["drawn"]).piece)
        turn.line = _(sheet["try"]) if "try" in sheet else _("Try it: draw the black L somewhere new.")
        return turn

    def card(self) -> LCard:
        return LCard(self)
