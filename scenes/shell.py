"""What happens outside any one app: where the player goes, the strip's icons, and notices."""

import random
from datetime import date, timedelta
from itertools import dropwhile, takewhile
from typing import Any, cast

from game.newton.drawing import Font
from game.newton.ui import Action, Icon, Newton, Offer, Phrase, Scene, Settings, _, joined
from game.player.household import Household
from game.player.player import Player
from game.player.puzzles import begin_puzzle
from game.player.sitting import Sitting
from game.rules.codes.challenge import Invitation
from game.rules.codes.findings import Finding, find_after_hash
from game.rules.errors import BadCode
from game.rules.puzzle import Puzzle
from game.saves.games import Result, Source
from game.saves.members import Member
from game.saves.prefs import (
    APP,
    BOLD,
    COLOURS,
    FINGERS_INK,
    FULLSCREEN,
    HOLD_MS,
    NUMBERS,
    SHOW_CASE,
    SOUND,
    STILL,
    SYSTEMS,
    WARNED_OF_CLEARING,
    Pref,
)
from game.store.joining import family_of
from game.store.records import NEWTON
from game.store.saves import News

from .apps import APPS, NOTEPAD, app_for
from .kit.app import App, Context, Game, Program, Taker
from .kit.dialogs import Alert, Notice, show_alert
from .kit.text.languages import Languages
from .mishaps import Blank, Mishaps

_WEEK = timedelta(weeks=1)
_NOTHING_TO_DO = {
    Icon.UP: Phrase("There are no pages to turn here."),
    Icon.DOWN: Phrase("There are no pages to turn here."),
    Icon.OVERVIEW: Phrase("There are no pages to list here."),
    Icon.UNDO: Phrase("There is nothing to undo here."),
    Icon.REDO: Phrase("There is nothing to redo."),
    Icon.ASSIST: Phrase("Assist coaches you during a game."),
}


class Shell:
    """The scenes' `Places`, and the device's `System`. It imports accessories late, to keep the launch short."""

    def __init__(
        self,
        newton: Newton,
        household: Household,
        rng: random.Random,
        overrides: dict[Pref[bool], bool],
        languages: Languages,
    ) -> None:
        self._newton, self._household, self._overrides = newton, household, overrides
        self._navigator = newton.navigator
        self._context = Context(newton, household.player, household, self, rng, overrides, languages)
        self._programs: dict[str, Program] = {}
        self._accessory: tuple[Icon, Scene] | None = None
        self._mishaps = Mishaps(newton, saves := household.saves)
        self.attend, self.save, saves.on_news = saves.look, saves.go, self._on_news

    def start(self, app_id: str | None = None, finding: Finding | None = None, sheets: bool = False) -> None:
        self._read_history()
        try:
            if finding:
                self.open_finding(finding)
            elif app_id and app_id != self._app.id:
                self.open_app(app_id)
            else:
                self.resume()
            if sheets:
                self.show_help()
        except Exception as error:
            self.on_error(error)

    @property
    def _player(self) -> Player:
        return self._context.player

    @property
    def _app(self) -> App:
        return APPS.get(self._player.prefs[APP], APPS[APP.default])

    @property
    def _program(self) -> Program:
        return self._program_of(self._app)

    def _read_history(self) -> None:
        self._newton.jobs.start(self._player, self._player.read_history())

    def _program_of(self, app: App) -> Program:
        if app.id not in self._programs:
            self._programs[app.id] = app.load(self._context)
        return self._programs[app.id]

    def _game(self, app_id: str) -> Game:
        return cast(Game, self._program_of(APPS[app_id]))

    def _own_screen(self) -> Scene:
        if not (shown := self._app.codec and self._player.shown):
            return self._program.open()
        self._player.prefs.set(APP, game := shown.saved.codec.game)  # another window may have stored its own
        return self._game(game).screen_for(shown)

    # Places

    def resume(self) -> None:
        self._navigator.open(self._own_screen())

    def open_app(self, app_id: str) -> None:
        player, shown = self._player, self._player.shown
        player.prefs.set(APP, app_id)
        if self._app.codec and not (shown and shown.saved.codec.game == app_id):
            player.turn_to(next(iter(player.waiting(app_id)), None))
        self.resume()

    def play(self, sitting: Sitting[Any]) -> None:
        self._player.turn_to(sitting)
        self.open_app(sitting.saved.codec.game)

    def open_puzzle(self, puzzle: Puzzle, source: Source, day: date | None = None) -> None:
        self.play(begin_puzzle(self._player, puzzle, source, day))

    def open_finding(self, finding: Finding) -> None:
        if isinstance(finding, Invitation):
            sitting = begin_puzzle(self._player, finding.puzzle, Source.CODE)
            if finding.challenge:
                sitting.note(challenge=finding.challenge, sender=finding.name)
            self.play(sitting)
        else:
            self.open_app(app_for(finding).id)
            cast(Taker, self._program).open_with(finding)

    def show_help(self) -> None:
        from .kit.sheets import HelpSheets

        if not isinstance(self._navigator.top, HelpSheets):
            self._program.help().show()

    def review(self, result: Result) -> None:
        if saved := self._player.finished_game(result):
            self._game(result.codec.game).card().review(saved).show()
        else:
            self._navigator.top.say(_("That game can't be read."))

    def go_home(self) -> Scene:
        if self._app.codec:
            self._player.turn_to(None)
            self.resume()
        else:
            self.leave()
        return self._navigator.top

    def leave(self) -> None:
        self.open_app(NOTEPAD.id)
        self.on_icon(Icon.EXTRAS)

    def ask_for_a_name(self, then: Action) -> None:
        from .accessories.naming import NameSlip

        NameSlip(self._context, self._household.current, then, is_to_sign=True).show()

    def switch_to(self, member: Member) -> None:
        self._household.switch_to(member)
        self._open_afresh()
        name = self._newton.canvas.cut_to_fit(self._household.name_of(member), 160, Font.BOLD)
        self._newton.show_banner(_("Hello, {name}.", name=name))

    def _open_afresh(self) -> None:
        self._context, self._programs = self._context._replace(player=self._household.player), {}
        self._read_history()
        self.resume()

    def remove_player(self, member: Member) -> None:
        self._household.remove(member)
        self.switch_to(self._household.current)
        self.on_icon(Icon.NAMES)

    # System

    @property
    def settings(self) -> Settings:
        prefs = self._player.prefs
        sound, case, fullscreen = (self._overrides.get(pref, prefs[pref]) for pref in (SOUND, SHOW_CASE, FULLSCREEN))
        system, colours, still = self._newton.system_looks, prefs[COLOURS], prefs[STILL]
        if colours == SYSTEMS:
            colours = "dark" if system.is_dark else "classic"
        looks = colours, self._app.title(), prefs[BOLD], system.is_still if still is None else still, prefs[NUMBERS]
        return Settings(prefs[HOLD_MS] / 1000, sound, case, fullscreen, *looks, prefs[FINGERS_INK] is not False)

    def on_stylus(self) -> None:
        if self._player.prefs[FINGERS_INK] is None:
            self._player.prefs.set(FINGERS_INK, False)

    def magnify(self, texts: list[str]) -> None:
        from .kit.pages import LargeType

        if isinstance(top := self._navigator.top, LargeType):
            top.close()
        else:
            LargeType(self._newton, texts).show()

    def toggle_fullscreen(self) -> None:
        self._player.prefs.set(FULLSCREEN, not self.settings.fullscreen)
        self._overrides.pop(FULLSCREEN, None)  # or a tablet started with the flag could never leave

    def on_file(self, offer: Offer) -> None:
        from .accessories.backups import Backups

        Backups(self._context).look_into(offer)

    def on_no_promise(self, is_on_the_home_screen: bool) -> None:
        """The browser won't promise to keep the saves. That is said once, when there is a week's play to lose."""
        household = self._household
        if not household.prefs[WARNED_OF_CLEARING] and household.has_played_before(self._newton.clock.now() - _WEEK):
            from .accessories.backups import Backups

            Backups(self._context).warn_of_clearing(is_on_the_home_screen)

    def on_link(self, fragment: str) -> None:
        try:
            self.open_finding(find_after_hash(fragment))
        except BadCode as error:
            from .kit.text.refusals import what_is_wrong

            text = joined(_("That link can't be opened."), what_is_wrong(error))
            Notice(self._newton, text).show()

    def _on_news(self, news: News) -> None:
        """Screens read from the records, so most news is only a repaint. One that is out of date gives way."""
        newton, household, languages = self._newton, self._household, self._context.languages
        before, scenes, shown = (household.members, languages.chosen), [*self._navigator], self._player.shown
        household.take_news(news)
        if any(key.owner == NEWTON for key in news):  # it reads a whole catalogue
            languages.follow()
        self._read_history()
        changed = {part for key in news if key.owner == household.current.id for part in family_of(key)}
        newton.is_stale, fresh = True, [*takewhile(lambda scene: changed.isdisjoint(scene.holds), scenes)]
        if self._app.codec and self._player.shown is not shown:
            fresh = []
        if before != (household.members, languages.chosen):
            self._open_afresh()
        elif fresh != scenes:
            base, *rest = fresh or [self._own_screen()]
            if not fresh:
                newton.jobs.cancel(base)  # the Newton replies in the window where the move was made, and only there
            over = dropwhile(lambda scene: not scene.stands_alone, scenes[len(fresh) :])
            self._navigator.open(base, *rest, *over)
            if self._app.codec and shown and not self._player.shown:
                show_alert(newton, Alert(_("That game has ended, or gone on, somewhere else.")))
        if type(self._navigator.top) is not type(scenes[-1]):
            newton.be_deaf_for_a_moment()
        if any(key != ours for key, ours in news.items()):
            show_alert(newton, Alert(_("This was changed in two windows at once, so both versions are kept.")))

    def between_presses(self) -> bool:
        return self._mishaps.tell_troubles(self._player.has_records)

    def on_icon(self, icon: Icon) -> None:
        if icon in _NOTHING_TO_DO:
            self._navigator.top.say(_NOTHING_TO_DO[icon]())
            return
        # One accessory at a time, and a second tap on its icon puts it away.
        if self._accessory and self._accessory[1] in self._navigator:
            opened_by, accessory = self._accessory
            is_in_view = accessory in self._navigator.visible()
            if is_in_view:
                self._navigator.close(accessory)
            else:
                self._navigator.replace(accessory, None)
            if is_in_view and opened_by is icon:
                return
        self.show_accessory(icon, is_from_home=False)

    def show_accessory(self, icon: Icon, is_from_home: bool = True) -> None:
        self._accessory = icon, (accessory := self._accessory_for(icon, is_from_home))
        accessory.show()

    def _accessory_for(self, icon: Icon, is_from_home: bool) -> Scene:
        from .accessories import dates, extras, find, names

        match icon:
            case Icon.NAMES:
                cards = [(app, self._game(app.id).card()) for app in APPS.values() if app.codec]
                return names.Names(self._context, cards, self._app, is_for_results=is_from_home)
            case Icon.DATES:
                return dates.Dates(self._context)
            case Icon.FIND:
                return find.Find(self._context, opens_at_once=is_from_home)
        return extras.Extras(self._context, [*APPS.values()], self.settings.fullscreen, self.toggle_fullscreen)

    def on_error(self, error: Exception) -> None:
        """Log it, and step back to Extras, which can't share the fault. The round is saved already."""
        notice = self._mishaps.report(error)
        self._navigator.open(Blank(self._newton, on_bare=self.resume))
        self.on_icon(Icon.EXTRAS)
        notice.show()
