"""A whole Newton with a fake clock, played through the desktop's own events."""

import json
import random
from functools import lru_cache
from itertools import combinations, product, zip_longest
from pathlib import Path

import pygame
from pygame import Event, Rect

import main
from game import program
from game.newton.device.state import controls_in
from game.newton.drawing.glass import GLASS, INK, PAPER
from game.newton.host.clock import FakeClock
from game.newton.host.events import Events
from game.newton.host.script import let_time_pass
from game.newton.ui import Board, Text, lay_out
from game.newton.ui.buttons import Button
from game.newton.ui.language import english_of, known_languages
from game.newton.ui.services import Services
from game.rules import BLACK_BOX, Layout, Port
from game.rules.kinds import RoundKind
from game.rules.lgame.position import cells_in
from game.rules.lgame.round import BLACK
from game.rules.puzzle import puzzle_of
from game.solver.lgame.play import best_moves
from game.solver.lgame.table import solved
from game.store.records import Key
from tests.helpers.fakes import BareGlass, FakeClipboard, FakeTray
from tests.helpers.strokes import neatly

# The example in docs/python.md: T0 -> L5, T1 -> L0, T2 hit, B4 reflect, T7 -> B7.
BALLS = [(1, 2), (3, 5), (6, 1), (7, 5)]


LANGUAGES = known_languages(program.LANGUAGES)
_BAND = 12  # rows of pixels


def code_of(balls=BALLS, rows=8, cols=8, rules=BLACK_BOX):
    return puzzle_of(rules, Layout(rows, cols, frozenset(balls))).code


def store_of(place):
    if not isinstance(place, Path):
        return place.store()
    from game.store.database import Database  # the tour also runs in a browser, which has none

    return Database(place)


def port(name):
    return Port.parse(name)


def _outside_buttons(placed):
    yield placed
    for child in [] if isinstance(placed.node, Button) else placed.children:
        yield from _outside_buttons(child)


@lru_cache(maxsize=4096)
def _is_in_two_colours(pixels):
    band = pygame.Surface((GLASS.width, _BAND), depth=32)  # as the canvas is
    band.get_buffer().write(pixels)
    counts = (pygame.mask.from_threshold(band, each, (1, 1, 1)).count() for each in (INK, PAPER))
    return sum(counts) == band.width * band.height


class Driver:
    """Every frame that it draws must be in two colours, with no text overflowing its box."""

    def __init__(self, folder, *flags, seed=1, clock=None, locales=(), address=""):
        """`folder` is a path, or anything with a `store()`."""
        self.storage, store = folder, store_of(folder)
        self.clock = clock or FakeClock()
        options = main.options_in(flags)
        self.clipboard, self.tray, self.sounds = FakeClipboard(), FakeTray(), []
        services = Services(self.clock, self.clipboard, self.tray, locales, address)
        self.watch(main.assemble(options, store, services, random.Random(seed)))

    def watch(self, parts):
        self.device, self.shell, self.household = parts
        self.pad, self.canvas, self.saves = self.device.newton, self.device.newton.canvas, self.household.saves
        self.events = Events(self.device, BareGlass())
        self._last_bands = []
        self.texts = []  # all that it has said in any frame
        self.settle()

    def collisions(self):
        """Among the top scene's buttons and lines of text."""
        placed = [*_outside_buttons(self.pad.layout())]
        buttons = [(node.label, rect) for node, rect, _ in placed if isinstance(node, Button)]
        faces = [(label, rect.inflate(-2, -2)) for label, rect in buttons]
        texts = ((node, rect) for node, rect, _ in placed if isinstance(node, Text))
        lines = [(node.label, line.inflate(0, -4)) for node, rect in texts for line in node.inked(self.canvas, rect)]
        pairs = [*combinations(buttons, 2), *combinations(lines, 2), *product(lines, faces)]
        return [(one, other) for (one, here), (other, there) in pairs if here.colliderect(there)]

    @property
    def player(self):
        return self.household.player

    @property
    def prefs(self):
        return self.player.prefs

    @property
    def scene(self):
        return self.pad.navigator.top

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def round(self):
        return self.scene.round

    @property
    def leaders(self):
        """The fewest shots on record for this kind of board."""
        kind = RoundKind.of(self.round.setup, self.round.from_memory)
        return self.player.records.games[self.round.setup.rules.name].table(kind).fewest_turns

    def settle(self):
        self.device.finish_work()
        self.frame()

    def frame(self):
        self.device.turn(self, work_seconds=0)

    def show(self):
        canvas = self.canvas
        assert not canvas.overflows, canvas.overflows
        self._check_the_colours()
        assert not (collisions := self.collisions()), collisions
        self.texts += self._said()

    def _check_the_colours(self):
        """In bands, since most of them are as they were in the last frame, or in some other."""
        surface, last = self.canvas.surface, self._last_bands
        pixels, size = surface.get_buffer().raw, surface.get_pitch() * _BAND
        bands = [pixels[start : start + size] for start in range(0, len(pixels), size)]
        assert all(_is_in_two_colours(band) for band, was in zip_longest(bands, last) if band != was), "a third colour"
        self._last_bands = bands

    def play(self, sound):
        self.sounds.append(sound)

    def wait(self, seconds):
        let_time_pass(self.device, self.clock, seconds)
        self.frame()

    def _said(self):
        shown = (
            each.node for scene in self.pad.navigator.visible() for each in _outside_buttons(self.pad.layout(scene))
        )
        return [*(node.label.replace("\n", " ") for node in shown if isinstance(node, Text)), self.pad.banner]

    @property
    def words(self):
        """All that the screen says, controls' labels aside."""
        self.pad.is_stale = True
        self.frame()
        return " ".join(filter(None, self._said()))

    def paint(self, node, rect=GLASS):
        for each in lay_out(self.canvas, node, rect).walk():
            each.node.paint(self.canvas, each.rect, is_pressed=False)

    @property
    def buttons(self):
        """The top scene's that are in view, or all of a list to pick from. In reading order, each with its place."""
        layout = self.pad.layout(for_a_reader=self.showing == "PickList")
        return [each for each in layout.walk() if isinstance(each.node, Button)]

    @property
    def labels(self):
        """In English, whatever the language."""
        return [english_of(each.node.label) for each in self.buttons]

    @property
    def shown_labels(self):
        return [each.node.label for each in self.buttons]

    def rects_of(self, label):
        return [each.rect for each in self.buttons if english_of(each.node.label) == label]

    def pixels(self, area=GLASS):
        self.frame()
        area = area if isinstance(area, Rect) else self.square(area)
        return pygame.image.tobytes(self.canvas.surface.subsurface(area), "RGB")

    def square(self, place):
        """Where a port, a cell or a day is, on the topmost board."""
        shown = (each.node for scene in self.pad.navigator.visible()[::-1] for each in self.pad.layout(scene).walk())
        board = next(node for node in shown if isinstance(node, Board))
        if geometry := getattr(board.area, "geometry", None):  # which is quicker than putting every square into words
            return geometry.rect(place)
        return next(square.at for square in board.squares() if square.name == place)

    def point(self, target):
        """A label in English or as it is shown, a Rect, a Port or a cell."""
        if not isinstance(target, str):
            return (target if isinstance(target, Rect) else self.square(target)).center
        for control, rect in controls_in(self.pad.layout()):
            if target in (english_of(control.label), control.label):
                return rect.center
        found = [each for english, each in self.device.controls.by_label() if target in (english, each.node.label)]
        assert found, f"no {target!r} among {self.labels}"
        return self.device.controls.bring_into_view(found[0]).center

    def send(self, kind, **details):
        self.events.handle(Event(kind, **details))

    def down(self, point, button=1, touch=False):
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=button, touch=touch)

    def move(self, point):
        self.send(pygame.MOUSEMOTION, pos=point)

    def up(self, point, button=1, touch=False):
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=button, touch=touch)

    def finger(self, kind, finger, target, touch_id=7):
        x, y = self.point(target)
        self.send(kind, touch_id=touch_id, finger_id=finger, x=x / GLASS.width, y=y / GLASS.height)

    def tap(self, *targets, pause=0.5):
        for target in targets:
            point = self.point(target)
            self.down(point)
            self.up(point)
            if pause:
                self.wait(pause)

    def press(self, target):
        """Start a hold, and stay down."""
        self.down(self.point(target))
        self.wait(0.5)

    def hold(self, target):
        point = self.point(target)
        self.press(target)
        self.up(point)
        self.settle()

    def stroke(self, points, seconds=0.2):
        self.down(points[0])
        for point in points[1:]:
            self.clock.advance(seconds / len(points))
            self.move(point)
        self.frame()
        self.up(points[-1])
        self.settle()

    def drag(self, *targets):
        self.stroke([self.point(target) for target in targets])

    def key(self, *names):
        for name in names:
            *modifiers, bare = name.split("+")
            mod = sum({"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}[each] for each in modifiers)
            code = pygame.key.key_code(bare.replace("page", "page "))
            self.send(pygame.KEYDOWN, key=code, scancode=0, mod=mod)
            if len(name) == 1:
                self.send(pygame.TEXTINPUT, text=name)
            self.send(pygame.KEYUP, key=code, scancode=0, mod=mod)
            self.wait(0.5)

    def hit_key(self, key, scancode, mod=0, text=""):
        """A key as the desktop reports it: what the layout makes of it, and its place."""
        self.send(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        if text:
            self.send(pygame.TEXTINPUT, text=text)
        self.send(pygame.KEYUP, key=key, scancode=scancode, mod=mod)
        self.wait(0.5)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.settle()

    def write(self, text, boxes=None):
        """A character in each box, and then a rest."""
        for character, box in zip(text, boxes or self.scene.field.boxes.boxes, strict=False):
            for stroke in neatly(character, box) if character != " " else []:
                self.stroke(stroke)
        self.wait(0.6)

    def play_l(self, move):
        """Make a whole turn of the L game with the pen."""
        discs = self.round.position.discs
        self.tap(*cells_in(move.piece), *cells_in(discs & ~move.discs), *cells_in(move.discs & ~discs), pause=0)
        self.tap("Done", pause=1.5)

    def lose_l(self):
        """Give up an L game as black, after the first move that makes that a loss."""
        while not (self.scene.may_give_up and self.round.side == BLACK):
            self.wait(1.5)
            self.play_l(best_moves(solved(), self.round.position)[0])
        self.tap("Give Up", "Give Up")

    def records(self, kind):
        """The player's of one kind, as they are stored now, by name."""
        store, owner = store_of(self.storage), self.household.current.id
        return {name: json.loads(store.get(Key(owner, kind, name))) for name in sorted(store.names(owner, kind))}

    def power_off(self):
        self.household.close()
