"""Looking back over a finished game of rays."""

from collections.abc import Callable, Hashable, Iterator
from itertools import starmap
from typing import NamedTuple

from game.newton.ui import (
    Button,
    Newton,
    PenArea,
    Screen,
    TitleLine,
    _,
    joined,
    lines,
    ngettext,
    spinner,
)
from game.rules.grid import Port
from game.rules.rays import unexplained
from game.rules.round import Round
from game.rules.score import judge, telling_port
from game.solver.assist.hints import SureBall
from game.solver.puzzles.grades import crux_of, finds_in
from game.solver.review import BetterShot, Review
from game.work import SharedWork
from scenes.kit import panel
from scenes.kit.pages import PagedScene
from scenes.kit.share.sending import Shareable
from scenes.kit.text.figures import quantity

from ..board.board import ray_board
from ..board.overlay import Overlay
from ..board.picture import Picture
from ..board.reveal import judged_balls
from ..board.styles import Style
from ..hints.sentences import STOPS
from ..hints.slides import Illustrator, Slide
from .solution import SolutionScene

_BUSY = panel.CARD.right - 5, panel.CARD.y + 7


class _Page(NamedTuple):
    title: str
    picture: Picture
    heading: str
    text: str


class ReviewScene(PagedScene):
    def __init__(
        self,
        newton: Newton,
        style: Style,
        round_: Round,
        par: SharedWork[int | None],
        shareable: Callable[[], Shareable | None],
    ) -> None:
        super().__init__(newton)
        self._style, self._words, self._round, self.shareable = style, style.words, round_, shareable
        self._about_par = _("Par: working..."), ""
        self._art, self.review, self._about_crux = Illustrator(round_.setup, round_.clues), Review(), ""
        if round_.kind.may_fire:
            self.work_on(self.review.study(round_))
            newton.jobs.start(self.review, par.answer(), self._note_par)
        else:
            self.work_on(finds_in(round_.puzzle, round_.clues), self._note_crux)

    def _note_par(self, par: int | None) -> None:
        self._about_par = (_("Par {par}", par=par), self._words.par(par)) if par else (_("Par: too many to count"), "")

    def _note_crux(self, finds: list[SureBall]) -> None:
        self._about_crux = (
            _("Its hard step is on page {page} of the Solution.", page=crux_of(finds))
            if crux_of(finds)
            else _("It has no hard step.")
        )

    def _pages(self) -> Iterator[_Page]:
        """In the order that the study finds them, so that none moves."""
        round_, review, judgement = self._round, self.review, judge(self._round)
        hidden = round_.puzzle.layout
        whole = Picture(hidden, self._style.markers(round_.clues), grey_rays=round_.clues)

        if round_.balls and not judgement.won:
            heading, text, overlay = about_the_guess(self._art, round_)[:3]
            picture = whole._replace(grey_rays=(), judged=judged_balls(judgement), overlay=overlay)
            yield _Page(_("Your answer"), picture, heading, text)
        yield _Page(_("Summary"), whole, *self._summary())
        yield from starmap(self._better_shot, review.better.items())
        if review.twin:
            twin = whole._replace(layout=review.twin, overlay=Overlay(tuple(review.twin.balls - hidden.balls)))
            yield _Page(_("The twin"), twin, _("A twin"), self._words.twin())

    def page_titles(self) -> list[str]:
        return [page.title for page in self._pages()]

    def pulse(self) -> Hashable:
        return len(self.review.better), self.review.certain_after

    def view(self) -> Screen:
        page = [*self._pages()][self.page]
        return Screen(
            TitleLine(_("Review"), [page.title]),
            [ray_board(self._style, self._art.geometry, page.picture, PenArea())],
            panel.Card(page.heading, page.text, [spinner(_BUSY)] if self.is_busy else []),
            self.bar(Button(_("Solution"), lambda: SolutionScene(self.newton, self._round).show(), "s")),
        )

    def _better_shot(self, shot: int, better: BetterShot) -> _Page:
        """The board after the shot, with what the better one would have shown."""
        fired, (balls, empty) = self._round.fired[:shot], better.settled
        clues = {port: outcome for port, outcome in self._round.clues.items() if port in fired}
        if balls:
            text = self._art.words.would_have_found(len(balls))
        elif empty:
            text = ngettext(
                "Its ray would have shown that the framed square is empty. Yours didn't.",
                "Its ray would have shown that the framed squares are empty. Yours didn't.",
                len(empty),
            )
        else:
            text = _(
                "Its ray would have cut the layouts that fit to {its}. Yours left {yours}.",
                its=quantity(better.layouts.count, better.layouts.is_exact),
                yours=quantity(better.left.count, better.left.is_exact),
            )
        overlay = Overlay((fired[-1], *balls), better.port, cleared=frozenset() if balls else empty)
        picture = Picture(self._round.puzzle.layout, self._style.markers(clues), inked_ray=better.port, overlay=overlay)
        return _Page(self._words.shot_page(shot=shot), picture, _("The ? was better than yours."), text)

    def _summary(self) -> tuple[str, str]:
        if not self._round.kind.may_fire:
            return _("Only this layout fits."), joined(_("Solution shows how."), self._about_crux)
        review, words, (heading, *said) = self.review, self._words, self._about_par
        if review.certain_after is not None:
            certain = words.certain_by if review.has_a_gap else words.certain_after
            said.append(certain(shot=review.certain_after, shots=self._round.shots))
        elif not self.is_busy:
            said.append(_("Too many layouts to count.") if review.has_a_gap else _("The answer was not yet certain."))
        if review.twin:
            said.append(_("It has a twin: see the last page."))
        elif review.better:
            said.append(_("Later pages show where to fire better."))
        return heading, lines(*said)


def about_the_guess(art: Illustrator, round_: Round) -> Slide:
    """The marker that ruled it out, or the ray that would have."""
    words, placed = art.words, round_.placed
    if misfits := unexplained(round_.setup.rules, placed, round_.clues):
        return _two_rays(art, round_, misfits[0], words.guess_ruled_out(), Overlay(art.ends_of(misfits[0])))
    if port := telling_port(round_):
        return _two_rays(art, round_, port, _("A ray from the ? would have told you."), Overlay(suggested=port))
    if len(placed.balls) in round_.setup.counts:
        return Slide(words.guess_was_right(), _("But you gave up before you tried them."))
    return Slide(words.guess_was_open(), words.guess_miscounted(round_.puzzle.setup.ball_count))


def _two_rays(art: Illustrator, round_: Round, port: Port, heading: str, overlay: Overlay) -> Slide:
    words, truth = art.words, round_.puzzle.layout
    true_end, their_end = (art.setup.rules.fire(layout, port) for layout in (truth, round_.placed))
    text = lines(
        _("Solid, the true ray: {end}.", end=_("it comes out") if true_end.exit else STOPS[true_end].name()),
        words.yours_would(end=_("out at the X") if their_end.exit else STOPS[their_end].name()),
    )
    overlay = overlay._replace(rays=art.rays([port], truth.balls), wrong_rays=art.rays([port], round_.balls))
    return Slide(heading, text, overlay)
