"""A hint's reason, a picture at a time."""

from collections import defaultdict
from collections.abc import Iterable

from game.newton.ui import Phrase, _, ngettext
from game.rules.grid import Cell, Port, square_of
from game.rules.rays import Stop, outcome_at, trace
from game.solver.reasoning.steps import Following, Squares, Technique, WrongWay
from game.solver.teacher import Hint, is_plain_doorstep

from ...board.picture import Hints
from ...board.sketch import Sketch
from .easel import Easel, Frame, lines
from .words import TECHNIQUES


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
        return Frame(TECHNIQUES[self._step.technique](), text[self._step.technique], Hints(boxed=markers))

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
        return self._frame(self._words.so_ball(len(balls)), text, sketch, *ports)

    def _doorsteps(self) -> list[Frame]:
        """One example of each kind, and then all that they clear."""
        easel, words, examples = self._easel, self._words, dict[Phrase, Frame]()
        cleared = Squares()
        for following in (step.followings[0] for step in self._hint.steps):
            outcome = outcome_at(easel.clues, following.start)
            heading, why = _("This ray got into the box."), words.got_in
            if outcome == easel.setup.rules.head_on:
                heading, why = _("The square in front is empty."), words.not_beside
            elif not outcome.exit:
                heading, why = _("This ray met nothing head-on."), words.not_head_on
            sketch = Sketch(following.shown.empty, cleared.empty & frozenset(self._doorstep_of(following.start)))
            examples.setdefault(why, self._frame(heading, why(), sketch, following.start))
            cleared = cleared.plus(following.shown)
        return [
            *examples.values(),
            self._conclusion(Sketch(), *(port for step in self._hint.steps for port in step.ports)),
        ]

    def _doorstep_of(self, port: Port) -> list[Cell]:
        row, col = square_of(port, self._easel.setup.rows, self._easel.setup.cols)
        return [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]

    def _wrong_ways(self, following: Following, taken: Squares) -> list[Frame]:
        """A frame for each way that matters. Dead ends that repeat one idea share a frame."""
        alike: defaultdict[object, list[WrongWay]] = defaultdict(list)
        shown = following.shown
        for way in following.wrong_ways:
            if following.is_broken or way.trial.balls & shown.empty or way.trial.empty & shown.balls:
                alike[self._idea(way, following.start, taken)].append(way)
        return [self._dead_ends(ways, following.start, taken) for ways in alike.values()]

    def _balls_in(self, way: WrongWay, taken: Squares) -> frozenset[Cell]:
        return self._known.balls | taken.balls | way.so_far.balls | way.trial.balls

    def _is_head_on(self, way: WrongWay, port: Port, taken: Squares) -> bool:
        ray = trace(self._easel.layout(self._balls_in(way, taken)), port)
        return ray.end is Stop.HEAD_ON and way.is_at_once and ray.next_square in way.trial.balls

    def _idea(self, way: WrongWay, port: Port, taken: Squares) -> object:
        if self._is_head_on(way, port, taken):
            return Stop.HEAD_ON
        if way.is_at_once and len(way.trial.balls) == 2:
            return Stop.TWO_CORNERS
        if way.is_at_once and way.trial.balls and way.end.exit:
            return Port  # turned straight out of the box
        return way

    def _dead_ends(self, ways: list[WrongWay], port: Port, taken: Squares) -> Frame:
        easel, words, first = self._easel, self._words, ways[0]
        would, remark = easel.would(first.end), words.nothing_helps() if first.passes_unknown else ""
        if self._is_head_on(first, port, taken):
            ways, remark = [first], words.path_is_clear()
        elif len(first.trial.balls) == 2:
            ways = [first]
        rings = frozenset(ball for way in ways for ball in way.trial.balls)
        if len(ways) > 1:
            heading, would = words.try_any(), _("The ray would come out at an X.")
        elif rings:
            heading = words.try_both() if len(rings) == 2 else words.try_ball()
        elif first.trial.empty:
            heading = ngettext(
                "Try leaving this square empty.", "Try leaving these squares empty.", len(first.trial.empty)
            )
        else:
            heading = _("Now follow this ray.")
        around = taken.plus(first.so_far)
        sketch = self._sketch(around.plus(Squares(rings, frozenset() if rings else first.trial.empty)))
        sketch = easel.going_wrong(sketch, port, *(self._balls_in(way, taken) for way in ways))
        # What is on trial is boxed wherever other rings or dots could be taken for it.
        boxed = rings if around.balls else frozenset() if rings else first.trial.empty
        if boxed and rings:
            heading = words.try_boxed(len(rings) if len(ways) == 1 else 1)
        return self._frame(heading, lines(would, easel.did(port), remark), sketch, port, boxed=boxed)

    def _bands(self, taken: Squares) -> list[Frame]:
        easel, frames = self._easel, []
        for number, band in enumerate(self._step.bands, start=1):
            sketch = self._sketch(taken)._replace(bands=(*[frozenset[Cell]()] * (number - 1), band.cells))
            sketch = easel.going_wrong(sketch, band.start, self._known.balls | taken.balls)
            text = lines(easel.would(band.end), easel.did(band.start), self._words.band_needs(number=number))
            heading = _("Try leaving every {number} empty.").format(number=number)
            frames.append(self._frame(heading, text, sketch, band.start))
        return frames

    def _count(self) -> list[Frame]:
        step, heading = self._step, self._words.balls_left(self._balls_left)
        if step.balls:
            return [self._frame(heading, self._words.no_other_room(), Sketch(step.balls))]
        sketch, ports = Sketch(bands=tuple(band.cells for band in step.bands)), [band.start for band in step.bands]
        text = ngettext(
            "It must be on a 1, so none is left for any other square.",
            "Each number needs one of its own. So none is left for any other square.",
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
                frames.append(self._link(following, taken))
                taken = taken.plus(following.shown)
        if step.bands:
            text = words.too_few(len(step.bands), left=len(step.bands) - 1)
            sketch = self._sketch(taken)._replace(bands=tuple(band.cells for band in step.bands))
            frames += [*self._bands(taken), self._frame(_("That takes too many."), text, sketch)]
        last = self._conclusion(Sketch(supposed=step.supposed.cells))
        return [*frames, last._replace(text=words.ball_fails() if step.empty else _("With it empty, nothing worked."))]

    def _link(self, following: Following, taken: Squares) -> Frame:
        """What one ray forces, while the supposition stands."""
        shown, after = following.shown, taken.plus(following.shown)
        heading = ngettext("Then the new dot is empty.", "Then the new dots are empty.", len(shown.empty))
        if shown.balls:
            heading = self._words.then_ball(len(shown.balls))
        sketch = self._sketch(after)._replace(
            rays=(self._easel.as_far_as_known(following.start, self._known.plus(after)),)
        )
        return self._frame(heading, _("The next pictures build on that."), sketch, following.start, boxed=shown.balls)
