"""A hint's reason, a picture at a time."""

from collections.abc import Iterable

from game.newton.ui import _, ngettext
from game.rules.grid import Cell, Port
from game.rules.rays import outcome_at
from game.solver.reasoning.steps import Following, Squares, Technique
from game.solver.teacher import Hint, is_plain_doorstep

from ...board.picture import Hints
from ...board.sketch import BAND_LETTERS, Sketch
from .easel import Easel, Frame, lines, threes_along
from .words import TECHNIQUES
from .wrong_ways import WrongWays

_LESSONS = {
    Technique.DOORSTEP: "doorsteps",
    Technique.COUNT: "counting",
    Technique.WHAT_IF: "what-if",
    Technique.CHAIN: "what-if",
}


class Reasons:
    def __init__(self, easel: Easel, hint: Hint) -> None:
        self._easel, self._words, self._hint = easel, easel.words, hint
        self._step, self._known = hint.steps[0], hint.known

    def nudge(self) -> Frame:
        """Which markers to look at, and with which technique."""
        easel, words = self._easel, self._words
        markers = easel.ends_of(*(port for step in self._hint.steps for port in step.ports))
        text = {
            Technique.DOORSTEP: words.look_at_doorsteps(len(markers)),
            Technique.FOLLOW: words.look_at_ray(),
            Technique.COUNT: words.look_at_count(self._balls_left) if markers else words.balls_left(self._balls_left),
            Technique.WHAT_IF: words.look_at_what_if(),
            Technique.CHAIN: words.look_at_chain(),
        }
        technique = self._step.technique
        lesson = _LESSONS.get(technique) or easel.lesson_on(markers[0])
        return Frame(TECHNIQUES[technique](), text[technique], Hints(boxed=markers), lesson=lesson)

    def frames(self) -> list[Frame]:
        """The last one shows what is settled."""
        if is_plain_doorstep(self._step):
            return self._doorsteps()
        if self._step.technique is Technique.COUNT:
            return self._count()
        if self._step.supposed.cells:
            return self._supposition()
        (following,) = self._step.followings
        ray = self._easel.as_far_as_known(following.start, self._known.plus(following.shown))
        return [*self._wrong_ways(following, Squares()), self._conclusion(Sketch(rays=(ray,)), following.start)]

    @property
    def _balls_left(self) -> int:
        return self._easel.setup.balls - len(self._known.balls)

    def _frame(self, heading: str, text: str, sketch: Sketch, *ports: Port, boxed: Iterable[Cell] = ()) -> Frame:
        easel = self._easel
        return Frame(
            heading, text, Hints((*easel.ends_of(*ports), *boxed), marks=easel.marks(self._known), sketch=sketch)
        )

    def _sketch(self, taken: Squares) -> Sketch:
        return Sketch(taken.balls, taken.empty, self._step.supposed.cells)

    def _conclusion(self, sketch: Sketch, *ports: Port) -> Frame:
        balls, empty = self._hint.settled
        sketch = sketch._replace(trial_balls=balls, dots=empty)
        if not balls:
            heading = ngettext("So the dotted square is empty.", "So the dotted squares are empty.", len(empty))
            return self._frame(heading, "", sketch, *ports)
        text = (
            ngettext("And the dotted square is empty.", "And the dotted squares are empty.", len(empty))
            if empty
            else ""
        )
        return self._frame(self._words.so_ball(len(balls)), text, sketch, *ports, boxed=balls)

    def _doorsteps(self) -> list[Frame]:
        """A frame for each kind of marker, and then all that they clear."""
        groups: list[tuple[tuple[str, str], list[Following]]] = []
        for step in self._hint.steps:
            (following,) = step.followings
            reason = self._doorstep_reason(following.start)
            alike = groups[-1][1] if groups and groups[-1][0] == reason else []
            # A hit can't share a picture with the one that clears its first square.
            builds_on = reason[0] == self._words.front_is_empty() and any(
                step.uses & each.shown.empty for each in alike
            )
            if alike and not builds_on:
                alike.append(following)
            else:
                groups.append((reason, [following]))
        frames, cleared = [], frozenset[Cell]()
        for (heading, text), followings in groups:
            rings = frozenset(cell for following in followings for cell in following.shown.empty)
            frames.append(self._frame(heading, text, Sketch(rings, cleared), *(each.start for each in followings)))
            cleared |= rings
        return [*frames, self._conclusion(Sketch())]

    def _doorstep_reason(self, port: Port) -> tuple[str, str]:
        words, outcome = self._words, outcome_at(self._easel.clues, port)
        if outcome.exit:
            return _("A pair's ray got into the box."), words.got_in()
        if outcome == self._easel.setup.rules.head_on:
            return words.front_is_empty(), words.not_beside()
        return words.met_nothing(), words.not_head_on()

    def _wrong_ways(self, following: Following, taken: Squares) -> list[Frame]:
        ways = WrongWays(self._easel, following, self._known, taken)
        return [
            self._frame(
                heading, text, sketch._replace(supposed=self._step.supposed.cells), following.start, boxed=boxed
            )
            for heading, text, sketch, boxed in ways.pictures()
        ]

    def _bands(self, taken: Squares) -> list[Frame]:
        easel, words, frames, known = self._easel, self._words, [], self._known.plus(taken)
        for place, band in enumerate(self._step.bands):
            letter = BAND_LETTERS[place]
            sketch = self._sketch(taken)._replace(bands=(*[frozenset[Cell]()] * place, band.cells))
            sketch = easel.going_wrong(sketch, band.start, known.balls)
            heading = _("Try leaving every {letter} empty.").format(letter=letter)
            needs = words.band_needs(letter=letter)
            in_sight = [cell for three in threes_along(sketch.rays[0], known.balls) for cell in three]
            in_its_path = easel.open_squares(in_sight, known) - band.cells
            text = lines(easel.would(band.end), easel.did(band.start), "" if in_its_path else needs)
            frames.append(self._frame(heading, text, sketch, band.start))
            if in_its_path:
                stopped = [known.balls | {cell} for cell in sorted(in_its_path)]
                sketch = easel.going_wrong(sketch._replace(trial_balls=taken.balls | in_its_path), band.start, *stopped)
                heading, text = words.no_help_in_path(len(in_its_path)), lines(words.dead_ahead(), needs)
                frames.append(self._frame(heading, text, sketch, band.start, boxed=in_its_path))
        return frames

    def _count(self) -> list[Frame]:
        step, heading = self._step, self._words.balls_left(self._balls_left)
        if step.balls:
            return [self._frame(heading, self._words.no_other_room(), Sketch(step.balls))]
        sketch, ports = Sketch(bands=tuple(band.cells for band in step.bands)), [band.start for band in step.bands]
        text = ngettext(
            "It must be on an A, so none is left for any other square.",
            "Each letter needs one of its own. So none is left for any other square.",
            len(step.bands),
        )
        return [*self._bands(Squares()), self._frame(heading, text, sketch, *ports), self._conclusion(sketch)]

    def _supposition(self) -> list[Frame]:
        step, words, taken = self._step, self._words, self._step.supposed
        heading = words.suppose_ball() if taken.balls else _("Suppose the grey square is empty.")
        frames = [self._frame(heading, _("Now see what goes wrong."), self._sketch(taken))]
        for following in step.followings:
            frames += self._wrong_ways(following, taken)
            if not following.is_broken:
                taken = taken.plus(following.shown)
                if following.shown.empty:
                    heading = ngettext("So the dot would be empty.", "So the dots would be empty.", len(taken.empty))
                    frames.append(self._frame(heading, _("Go on from there."), self._sketch(taken), following.start))
        broken = [following.start for following in step.followings if following.is_broken]
        last = self._conclusion(Sketch(supposed=step.supposed.cells), *broken)
        if broken:
            return [*frames, last._replace(text=words.ball_breaks() if step.empty else words.empty_breaks())]
        text = words.ball_fails() if step.empty else _("With it empty, nothing worked.")
        return [*frames, *self._bands(taken), self._too_many(taken), last._replace(text=text)]

    def _too_many(self, taken: Squares) -> Frame:
        bands, found, supposed = (
            tuple(band.cells for band in self._step.bands),
            len(self._known.balls),
            len(taken.balls),
        )
        text = self._words.too_few(
            found=found,
            supposed=supposed,
            letters="".join(f" + {letter}" for letter in BAND_LETTERS[: len(bands)]),
            total=found + supposed + len(bands),
            hidden=self._easel.setup.balls,
        )
        return self._frame(_("That takes too many."), text, self._sketch(taken)._replace(bands=bands))
