"""The solution from the markers that the player had: Assist's hints in a row, a page for each ball or route."""

from collections.abc import Hashable
from functools import partial

from game.newton.ui import Button, Newton, PenArea, Screen, TitleLine, _
from game.rules.round import Round
from game.solver.assist.evidence import Evidence
from game.solver.assist.hints import sure_ball
from game.solver.layouts.squares import Squares
from game.work import Work
from scenes.kit.pages import PagedScene

from ..board.overlay import Overlay
from ..hints.hint_slides import HintSlides, too_many
from ..hints.slides import Illustrator, Proof, Slide
from ..hints.why import WhyScene


class SolutionScene(PagedScene):
    def __init__(self, newton: Newton, round_: Round) -> None:
        super().__init__(newton)
        self._art, self._hidden = Illustrator(round_.setup, round_.clues), round_.puzzle.setup.ball_count
        self.slides: list[Slide] = []
        self._names: list[str] = []  # of the pages
        self.work_on(self._solve())

    def _solve(self) -> Work[None]:
        art, known, has_met_crux = self._art, Squares(), False
        evidence = yield from Evidence.of(art.setup, art.clues)
        while hint := (yield from sure_ball(evidence, known, known.balls)):
            first, *pictures = HintSlides(art, evidence, art.marks(known), known).slides(hint)
            pages = [first, *pictures] if hint.glance and hint.glance.routes else pictures
            if not (hint.is_plain or has_met_crux or len(known.balls) + 1 == self._hidden):
                pages[0], has_met_crux = pages[0]._replace(heading=_("This is the hard step.")), True
            self._names += [first.heading] * len(pages)
            self.slides += pages
            known = known.plus(Squares(hint.balls))
            yield
        if len(known.balls) < self._hidden:
            heading, text = _("The steps end here."), art.words.no_more_settled()
            if evidence.unrefuted.balls - known.balls:
                heading, text = too_many().heading, ""
            self._names.append(_("The end"))
            self.slides.append(Slide(heading, text, Overlay(marks=art.marks(known))))

    @property
    def slide(self) -> Slide:
        return self.slides[self.page] if self.slides else Slide(_("Thinking..."))

    def page_titles(self) -> list[str]:
        return [f"{number}. {name}" for number, name in enumerate(self._names, start=1)] or [_("Thinking...")]

    def _show_why(self, proof: Proof) -> None:
        WhyScene(self.newton, self._art, proof).show()

    def pulse(self) -> Hashable:
        return len(self.slides)

    def view(self) -> Screen:
        title = TitleLine(_("Solution"), [*self._names[self.page : self.page + 1], self.place])
        why = Button(_("Why?"), partial(self._show_why, proof), "w") if (proof := self.slide.proof) else None
        return Screen(title, *self._art.view(self.slide, PenArea()), self.bar(why))
