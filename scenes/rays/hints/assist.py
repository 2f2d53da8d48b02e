"""Assist for the games of rays. It is handed what the player can see, and nothing hidden."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from game.newton.drawing import PANEL
from game.newton.ui import Action, Button, Newton, Phrase, PickList, _, lines, ngettext
from game.rules.grid import Cell
from game.rules.moves import Move
from game.rules.round import PlayerView
from game.solver.assist.chances import COUNT_STEPS, best_odds
from game.solver.assist.evidence import Evidence, Fit
from game.solver.assist.hints import another_layout, certain_among, next_hint, shot_from, squares_in
from game.solver.assist.shots import Advice
from game.solver.layouts.census import Survey
from game.solver.layouts.squares import Squares
from game.work import SharedWork, Work
from scenes.kit.assist import Assist
from scenes.kit.text.figures import capitalised, quantity

from ..board.overlay import Overlay
from ..board.painter import Chances
from .hint_slides import HintSlides, too_many
from .slides import Illustrator, Proof, Slide
from .why import WhyScene


class Topic(Enum):
    HINT = Phrase("A hint")
    SHOT = Phrase("Where to fire")
    ANOTHER = Phrase("Could another layout fit?")
    SHADES = Phrase("Shades of chance")


class RayAssist(Assist):
    stays_put = True

    def __init__(
        self,
        newton: Newton,
        look: Callable[[], PlayerView],
        act: Callable[[Move], object],  # the way in that the pen's moves take
        show_lesson: Callable[[str], object] | None,
        on_taken: Callable[[str], object],  # is given a hint's lesson, once the player asks for more than where to look
    ) -> None:
        """Someone who has had no lesson, and has none to show, gets plain hints: no technique, and no proof."""
        super().__init__(newton)
        self._look, self._act, self._show_lesson, self._on_taken = look, act, show_lesson, on_taken
        self.other_help = self._list_topics if show_lesson else None
        self.topic, self.slides, self._view = Topic.HINT, list[Slide](), look()
        self._is_whole = False  # all the slides have been worked out
        self._asked: Cell | None = None
        self._untaken = ""
        self._forget()

    def _forget(self) -> None:
        """Drop what was known of the markers, which lasts only until the next shot."""
        setup, clues = self._view.setup, self._view.clues
        self._art, self._evidence = Illustrator(setup, clues), SharedWork(partial(Evidence.of, setup, clues))
        self._odds: Survey | None = None

    @property
    def slide(self) -> Slide:
        return self.slides[self.step - 1] if self.step <= len(self.slides) else Slide(_("Thinking..."))

    @property
    def shown(self) -> Slide:
        """The slide, or what a tap on it has asked for."""
        return self.slide.asides[self._asked] if self._asked else self.slide

    def ask_about(self, cell: Cell) -> bool:
        """A tap on a framed square is a question, not a mark. False for any other square."""
        slide = self.slide
        if cell in slide.asides:
            self._asked = None if cell == self._asked else cell
        elif cell in slide.overlay.cleared:
            self.newton.show_banner(_("That square is empty. Why? shows how."))
        return cell in slide.overlay.cleared

    @property
    def card(self) -> tuple[str, str]:
        return self.shown.heading, self.shown.text

    @property
    def steps(self) -> int:
        return len(self.slides) + (not self._is_whole)

    def go_to(self, step: int) -> None:
        if self.has_step(step):
            self.step, self._asked = step, None
            self._note_taken()

    def _note_taken(self) -> None:
        if self._untaken:
            self._on_taken(self._untaken)
        self._untaken = ""

    def refresh(self) -> None:
        before, self._view = self._view, self._look()
        if self._view.clues != before.clues:
            self._forget()
        elif self._is_whole and (self._view.marks == before.marks or self.topic is Topic.SHADES):
            return
        self._begin(self.topic)

    def _begin(self, topic: Topic) -> None:
        self.topic, self.slides, self.step, self._is_whole, self._asked = topic, [], 1, False, None
        self._untaken = ""
        self.newton.jobs.start(self, self._think())

    @property
    def _do_it(self) -> Button | None:
        return Button(_("Do It"), partial(self._do, move), "i") if (move := self.slide.move) else None

    def chief_button(self) -> Button | None:
        if self._do_it:
            return (
                self._do_it if self.step == self.steps else Button(_("Next"), partial(self.go_to, self.step + 1), "m")
            )
        if self.topic is not Topic.HINT and self.step == self.steps and self._is_whole:
            return Button(_("Hint"), partial(self._begin, Topic.HINT), "m")
        return super().chief_button()

    def _do(self, move: Move) -> None:
        self.topic = Topic.HINT
        self._note_taken()
        self._act(move)

    def second_button(self) -> Button | None:
        if proof := self.slide.proof:
            return Button(_("Why?"), partial(self._show_why, proof), "w")
        return self._do_it if self.step < self.steps else None

    def _show_why(self, proof: Proof) -> None:
        WhyScene(self.newton, self._art, proof, self._do_it).show()

    def about_heading(self) -> Action | None:
        return partial(self._show_lesson, self.slide.lesson) if self._show_lesson and self.slide.lesson else None

    def _list_topics(self) -> None:
        topics = [topic for topic in Topic if topic is not Topic.SHOT or self._view.may_fire]
        corner, names = (PANEL.right, PANEL.y - 20), [topic.value() for topic in topics]
        PickList(self.newton, corner, names, topics.index(self.topic), lambda row: self._begin(topics[row])).show()

    def _think(self) -> Work[None]:
        view, evidence = self._view, (yield from self._evidence.answer())
        marked = squares_in(view.marks)
        sound = yield from certain_among(evidence, marked)
        hint_slides = HintSlides(self._art, evidence, view.marks, sound)
        if self.topic is Topic.HINT:
            hint = yield from next_hint(evidence, marked, sound, view.newest_first, view.may_fire)
            self.slides = [each if self._show_lesson else _plain(each) for each in hint_slides.slides(hint)]
            self._untaken = self.slides[0].lesson
        elif self.topic is Topic.ANOTHER:
            self.slides = yield from self._another(evidence)
        elif not (advice := (yield from evidence.advice.answer())):
            self.slides = [too_many()]
        elif self.topic is Topic.SHADES:
            yield from self._shade(advice)
        elif advice.best:
            self.slides = hint_slides.shot((yield from shot_from(evidence, advice.best, sound, marked.balls)))
        else:
            self.slides = [Slide(_("No ray can tell you more."), _("Any layout that fits wins."))]
        self._is_whole, self.step = True, min(self.step, len(self.slides))

    def _another(self, evidence: Evidence) -> Work[list[Slide]]:
        placed = self._view.marks.layout.balls
        fit, first, other = yield from another_layout(evidence)
        if fit is Fit.TOO_MANY_TO_TELL:
            return [too_many()]
        if fit is Fit.NONE:
            is_theirs = _("It is yours.") if first == placed else _("It is not yours yet.")
            return [Slide(_("No."), lines(self._art.words.only_one(), is_theirs))]
        shown = other if first == placed else first
        overlay = Overlay(tried=shown - placed, marks=self._art.marks(Squares(shown & placed)))
        return [Slide(_("Yes."), _("Tap More to see one.")), Slide(_("This layout fits."), "", overlay)]

    def _shade(self, advice: Advice) -> Work[None]:
        if not self._odds:
            if advice.best:
                self.slides = [self._shades((yield from advice.census.survey()))]
            self._odds = yield from best_odds(self._view.setup, self._view.clues, advice, COUNT_STEPS)
        warning = Slide(_("The shades would show the whole answer."), _("Tap More to see them anyway."))
        self.slides = [self._shades(self._odds)] if advice.best else [warning, self._shades(self._odds)]

    def _shades(self, odds: Survey) -> Slide:
        count = odds.count
        chances = Chances({cell: layouts / count for cell, layouts in odds.balls_at.items()}, odds.is_exact)
        heading = ngettext(
            "{layouts} layout fits.", "{layouts} layouts fit.", count, layouts=quantity(count, odds.is_exact)
        )
        certainty = _("Solid is sure; blank is surely empty.") if odds.is_exact else _("These shades are estimates.")
        return Slide(capitalised(heading), lines(self._art.words.shades(), certainty), Overlay(chances=chances))


def _plain(slide: Slide) -> Slide:
    return slide._replace(heading=_("Look here.") if slide.lesson else slide.heading, proof=None)
