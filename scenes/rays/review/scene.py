"""Looking back over a finished game of rays."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial
from math import log
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import Point
from game.newton.ui import (
    Button,
    Drawing,
    Group,
    Newton,
    Node,
    Nodes,
    Pickable,
    Shortcut,
    TitleLine,
    _,
    ngettext,
    spinner,
)
from game.rules.grid import Port
from game.rules.rays import marked_ports, unexplained
from game.rules.round import Round
from game.rules.score import judge, telling_port
from game.solver.puzzles.grades import Find, crux_of, finds_in
from game.solver.review import BetterShot, Review
from scenes.kit import charts, panel
from scenes.kit.pages import PagedScene
from scenes.kit.share.sending import Shareable
from scenes.kit.text.figures import quantity

from ..board.board import ray_board
from ..board.overlay import Overlay
from ..board.picture import Picture
from ..board.reveal import judged_balls
from ..board.styles import Style
from ..game import Par
from ..hints.sentences import STOPS
from ..hints.slides import Illustrator, Slide, lines
from ..words.kinds import words_for
from .solution import SolutionScene

_CHART = Rect(panel.CARD.right - 62, panel.CARD.y + 3, 62, panel.CARD.height - 5)
_BESIDE_CHART = Rect(panel.CARD.topleft, (panel.CARD.width - 66, panel.CARD.height))


class Subject(Enum):
    GUESS = auto()
    FITTING = auto()  # one of the few layouts that still fitted
    SUMMARY = auto()
    SHOT = auto()
    TWIN = auto()


class ReviewPage(NamedTuple):
    subject: Subject
    number: int = 0  # of the layout or the shot, from 1


class ReviewScene(PagedScene):
    def __init__(
        self,
        newton: Newton,
        style: Style,
        round_: Round,
        par: Par,
        shareable: Callable[[], Shareable | None] = lambda: None,
    ) -> None:
        super().__init__(newton)
        self._style, self._words, self._round, self._par, self.shareable = style, style.words, round_, par, shareable
        self._art, self._judgement = Illustrator(round_.setup, round_.clues), judge(round_)
        self.review = Review()
        self._shown = self._pages()[0]  # pages are added as the study goes on
        self._shows_why, self._about_crux = False, ""
        if round_.kind.may_fire:
            self.work_on(self.review.study(round_))
        else:
            self.work_on(finds_in(round_.puzzle, round_.clues), self._note_crux)

    def _note_crux(self, finds: list[Find]) -> None:
        crux = _("Its crux is on page {page}: no plain glance gets past there.")
        self._about_crux = crux.format(page=crux_of(finds)) if crux_of(finds) else _("It has no crux.")

    def _pages(self) -> list[ReviewPage]:
        pages = []
        if not self._judgement.won:
            if self._round.balls:
                pages.append(ReviewPage(Subject.GUESS))
            pages += [ReviewPage(Subject.FITTING, number + 1) for number in range(len(self.review.still_fitting))]
        pages += [
            ReviewPage(Subject.SUMMARY),
            *(ReviewPage(Subject.SHOT, shot + 1) for shot in range(self._round.shots)),
        ]
        return [*pages, ReviewPage(Subject.TWIN)] if self.review.twin else pages

    def tick(self, is_in_view: bool) -> None:
        self.page = self._pages().index(self._shown)

    def on_turned(self) -> None:
        self._shown, self._shows_why = self._pages()[self.page], False

    def page_titles(self) -> list[str]:
        return [self._title(page) for page in self._pages()]

    def _title(self, page: ReviewPage) -> str:
        match page.subject:
            case Subject.FITTING:
                return _("Layout {number}").format(number=page.number)
            case Subject.SHOT:
                return self._words.shot_page(shot=page.number) + (" ?" if page.number in self.review.better else "")
        return {Subject.GUESS: _("Your answer"), Subject.SUMMARY: _("Summary"), Subject.TWIN: _("The twin")}[
            page.subject
        ]

    @property
    def _better(self) -> BetterShot | None:
        return self.review.better.get(self._shown.number) if self._shown.subject is Subject.SHOT else None

    def _show_solution(self) -> None:
        SolutionScene(self.newton, self._round).show()

    def _toggle_why(self) -> None:
        self._shows_why = not self._shows_why

    def _turn_to_shot(self, shot: int) -> None:
        """0 is the summary."""
        self.turn_to(self._pages().index(ReviewPage(Subject.SUMMARY)) + shot)

    def _on_marker(self, port: Port) -> None:
        self._turn_to_shot(self._round.fired.index(marked_ports(self._round.clues)[port]) + 1)

    def _on_chart(self, point: Point) -> None:
        bars = charts.bar_places(_CHART, self._round.shots + 1)
        self._turn_to_shot(min(range(len(bars)), key=lambda bar: abs(bars[bar].centerx - point[0])))

    @property
    def _has_chart(self) -> bool:
        return (
            self._shown.subject in (Subject.SUMMARY, Subject.SHOT) and self._round.kind.may_fire and not self._shows_why
        )

    @property
    def _is_busy(self) -> bool:
        return self.is_busy or self._par.is_busy

    def pulse(self) -> Hashable:
        return len(self.review.counts)

    def view(self) -> Node:
        (subject, number), shots = self._shown, self._round.shots
        where = self._words.shot_of(shot=number, shots=shots) if subject is Subject.SHOT else self._words.shots(shots)
        (picture, heading, text), geometry = self._contents(), self._art.geometry
        fired = (port for port, first in marked_ports(self._round.clues).items() if first in self._round.fired)
        markers = Pickable(((port, geometry.rect(port)) for port in fired), has_cursor=False)
        why = Button(_("Back") if self._shows_why else _("Why?"), self._toggle_why, "w") if self._better else None
        return Group(
            [
                TitleLine(_("Review"), [words_for(self._round.kind, self._words).grade() or where]),
                ray_board(self._style, geometry, picture, markers, self._on_marker),
                panel.Card(heading, text, self._chart(), room=_BESIDE_CHART)
                if self._has_chart
                else panel.Card(heading, text),
                self.bar(Button(_("Solution"), self._show_solution, "s"), why),
            ]
        )

    def _contents(self) -> tuple[Picture, str, str]:
        (subject, number), round_ = self._shown, self._round
        layout, words = round_.puzzle.layout, self._art.words
        whole = Picture(layout, self._style.markers(round_.clues), grey_rays=round_.clues)
        match subject:
            case Subject.GUESS:
                heading, text, overlay = about_the_guess(self._art, round_)[:3]
                picture = whole._replace(grey_rays=(), judged=judged_balls(self._judgement), overlay=overlay)
                return picture, heading, text
            case Subject.FITTING:
                fitting, count = self.review.still_fitting[number - 1], len(self.review.still_fitting)
                heading = _("{layouts} layouts still fitted. This is number {number}.").format(
                    layouts=count, number=number
                )
                text = _("It is the hidden one.") if fitting == layout else words.differs()
                picture = whole._replace(layout=fitting, overlay=Overlay(tuple(fitting.balls - layout.balls)))
                return picture, heading, text
            case Subject.TWIN if twin := self.review.twin:
                picture = whole._replace(layout=twin, overlay=Overlay(tuple(twin.balls - layout.balls)))
                return picture, _("A twin"), self._words.twin()
            case Subject.SHOT if self._shows_why and self._better:
                return self._why_better(number, self._better)
            case Subject.SHOT:
                return self._shot_picture(number), *self._about_shot(number)
        return whole, *self._summary()

    def _shot_picture(self, shot: int) -> Picture:
        fired, better = self._round.fired[:shot], self._better
        clues = {port: outcome for port, outcome in self._round.clues.items() if port in fired}
        markers, suggested = self._style.markers(clues, fired[-1]), better.port if better else None
        layout, overlay = self._round.puzzle.layout, Overlay(suggested=suggested)
        return Picture(layout, markers, grey_rays=clues, inked_ray=fired[-1], overlay=overlay)

    def _why_better(self, shot: int, better: BetterShot) -> tuple[Picture, str, str]:
        """The board as it was before the shot, with what the better one would have shown."""
        layout, fired, (balls, empty) = self._round.puzzle.layout, self._round.fired[: shot - 1], better.settled
        clues = {port: outcome for port, outcome in self._round.clues.items() if port in fired}
        overlay = Overlay(tuple(balls), better.port, cleared=frozenset() if balls else empty)
        if balls:
            text = self._art.words.would_have_found(len(balls))
        elif empty:
            text = ngettext(
                "Its ray would have shown that the framed square is empty. Yours didn't.",
                "Its ray would have shown that the framed squares are empty. Yours didn't.",
                len(empty),
            )
        else:
            its, yours = (quantity(*count) for count in (better.layouts, self.review.counts[shot]) if count)
            text = _("Its ray would have cut the layouts that fit to {its}. Yours left {yours}.").format(
                its=its, yours=yours
            )
        picture = Picture(layout, self._style.markers(clues), inked_ray=better.port, overlay=overlay)
        return picture, _("Why the ? was better"), text

    def _summary(self) -> tuple[str, str]:
        if not self._round.kind.may_fire:
            return _("Only this layout fits."), " ".join([_("Solution shows how."), self._about_crux])
        review, words, lines = self.review, self._words, []
        heading = _("Par: working...") if self._is_busy else _("Par: too many to count")
        if par := self._par.shots:
            heading, lines = _("Par {par}").format(par=par), [words.par(par)]
        if review.certain_after is not None:
            # Where a count is missing, it may have been certain sooner.
            certain = words.certain_after if all(review.counts[: review.certain_after]) else words.certain_by
            lines.append(certain(shot=review.certain_after, shots=self._round.shots))
        elif review.is_done:
            lines.append(_("The answer was not yet certain.") if review.counts[-1] else _("Too many layouts to count."))
        lines.append(_("It has a twin: see the last page.") if review.twin else _("Bars: layouts that still fit."))
        return heading, "\n".join(lines)

    def _about_shot(self, shot: int) -> tuple[str, str]:
        review = self.review
        if len(review.counts) <= shot:
            return _("Counting..."), ""
        before, after = (
            quantity(*count) if count else _("too many to count") for count in review.counts[shot - 1 : shot + 1]
        )
        lines = [_("before: {before}\nafter: {after}").format(before=before, after=after)]
        if shot == review.certain_after:
            lines.append(_("Now the answer was certain."))
        elif review.certain_after is not None and shot > review.certain_after:
            lines.append(_("This ray was not needed."))
        elif shot in review.better:
            lines.append(_("Better: the square with the ?"))
        return _("Layouts that fit"), "\n".join(lines)

    def _chart(self) -> Nodes:
        """The layouts left after each shot. Each divides the count, so the scale is logarithmic."""
        counts = self.review.counts
        top = log(1 + max((count.layouts for count in counts if count), default=1))
        heights = [log(1 + count.layouts) / top if count else None for count in counts]
        paint = partial(charts.draw_bars, heights=heights, black=[self._shown.number], count=self._round.shots + 1)
        return [
            Drawing(paint, label="; ".join(quantity(*count) for count in counts if count), at=_CHART),
            Shortcut(self._on_chart, at=_CHART.inflate(4, 4)),
            spinner((_CHART.right - 5, _CHART.y + 4)) if self._is_busy else None,
        ]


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
        _("Solid, the true ray: {end}.").format(end=_("it comes out") if true_end.exit else STOPS[true_end].name()),
        words.yours_would(end=_("out at the X") if their_end.exit else STOPS[their_end].name()),
    )
    overlay = overlay._replace(rays=art.rays([port], truth.balls), wrong_rays=art.rays([port], round_.balls))
    return Slide(heading, text, overlay)
