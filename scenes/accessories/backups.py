"""Back Up and Restore."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from game.newton.drawing import Font
from game.newton.ui import Action, Button, Offer, Phrase, PickList, _, joined, lines, ngettext
from game.player.adding import Addition
from game.saves.backup import Reading, back_up, read_backup, replaced
from game.saves.contents import Contents
from game.saves.document import TooNew
from game.saves.games import decode_game
from game.saves.members import Member
from game.saves.prefs import WARNED_OF_CLEARING
from game.store.joining import work_in
from game.store.records import BIN, GAME, NOTE, ROUND, Key
from game.work import Work
from scenes.kit.app import Context
from scenes.kit.dialogs import Alert, Notice, Wait, share_file_button
from scenes.kit.text.figures import short_date, short_date_and_time
from scenes.kit.text.troubles import in_words, tell_troubles

_COUNTED = {
    Phrase("{count} finished game", "{count} finished games"): [GAME],
    Phrase("{count} game under way", "{count} games under way"): [ROUND],
    Phrase("{count} note", "{count} notes"): [NOTE, BIN],
}


class Backups:
    def __init__(self, context: Context) -> None:
        self._newton, self._household, self._saves = context.newton, context.household, context.household.saves

    def _tell(self, *parts: str, ways: Sequence[Button] = ()) -> None:
        Notice(self._newton, lines(*parts), _("Restore"), ways).show()

    def back_up(self) -> None:
        Wait(self._newton, _("Backing up...")).until(self._zip(), Notice.show)

    def _zip(self) -> Work[Notice]:
        tray, now = self._newton.tray, self._newton.clock.now()
        self._household.save_now()
        try:
            data = yield from back_up(self._saves, now)
            name = tray.put_out(f"newton-{now:%Y-%m-%d-%H%M}.zip", data)
        except OSError as error:
            return Notice(self._newton, joined(_("The backup could not be made."), in_words(error)))
        text = _("Everything is backed up as {name}, in {folder}", name=name, folder=tray.place)
        if not tray.place:  # a browser never says whether it has downloaded a file
            text = _("The browser was asked to download {name}. Make sure that it has.", name=name)
        text += "\n" + _("Restore it on another device to add your games there.")
        if removed := len(self._household.removed):
            text += "\n" + ngettext(
                "It holds {count} removed player too.", "It holds {count} removed players too.", removed
            )
        return Notice(self._newton, text, more=[share_file_button(self._newton, name, data)])

    def restore(self) -> None:
        """Ask for a zip. What older releases left is offered too."""
        earlier = (
            (_("As it was on {date}", date=f"{short_date(made)}, {made:%H:%M}"), partial(self._read, reading))
            for made, reading in replaced(self._saves.files, self._household.codecs)
        )
        self._pick([(_("From a zip..."), partial(self._newton.tray.ask_for_backups, self._choose)), *earlier])

    def _choose(self, offers: Sequence[Offer]) -> None:
        if offers:
            self._pick([(offer.name, partial(self.look_into, offer)) for offer in offers])
        else:
            folder = self._newton.tray.place
            self._tell(_("There is no backup in {folder}. Drop one on this window.", folder=folder))

    def _pick(self, choices: Sequence[tuple[str, Action]]) -> None:
        newton, (names, actions) = self._newton, zip(*choices, strict=True)
        if len(choices) == 1:
            actions[0]()
        else:
            rows = [newton.canvas.cut_to_fit(name, 180, Font.BOLD) for name in names]
            corner = (24, 280 - 19 * len(rows))  # above the button, so that a double tap picks nothing
            PickList(newton, corner, rows, -1, lambda row: actions[row]()).show()

    def look_into(self, offer: Offer) -> None:
        self._read(read_backup(self._household.codecs, offer.size, offer.open))

    def _read(self, reading: Reading) -> None:
        def read() -> Work[Action]:
            try:
                return partial(self._ask, *(yield from reading))
            except (OSError, TooNew) as error:
                return partial(self._refuse, error)

        Wait(self._newton, _("Reading the backup...")).until(read(), lambda then: then())

    def _refuse(self, error: object) -> None:
        self._tell(in_words(error) if error else "", _("Nothing has changed."))

    def _ask(self, made: datetime, contents: Contents, *answers: bool) -> None:
        """Who is who, if that is in doubt, and then whether to add what the Newton lacks."""
        household, doubts = self._household, []

        def plan() -> Addition:
            return Addition(self._saves, contents, household.current.id, is_one_person)

        def is_one_person(*pair: Member) -> bool:
            doubts.append(pair)
            return any(answers) and pair == doubts[0]

        addition, left_out = plan(), tell_troubles(contents.left_out)
        heading = _("A backup of {date}.", date=short_date_and_time(made))
        if doubts and not answers:
            guest, member = map(household.name_of, doubts[0])
            answer = partial(partial, self._ask, made, contents)
            ways = Button(_("No"), answer(False)), Button(_("Yes"), answer(True))
            self._tell(
                heading,
                _(
                    "Is the backup's {guest} the same person as this Newton's {member}? "
                    "Yes adds up their games. No adds another player.",
                    guest=guest,
                    member=member,
                ),
                ways=ways,
            )
        elif addition.writes:
            add = partial(self._newton.jobs.start, self, self._saves.add(lambda: plan().writes), self._on_added)
            promise = _("Restore adds what is missing here, and takes nothing away.")
            self._tell(heading, promise, *self._count(addition), left_out, ways=[Button(_("Restore"), add)])
        else:
            self._tell(heading, _("All that it holds is here already."), left_out)

    def _count(self, addition: Addition) -> Iterator[str]:
        def counts(key: Key, body: str) -> object:
            return decode_game(self._household.codecs, "", body).is_waiting if key.kind == ROUND else work_in(body)

        kinds = [key.kind for key, body in addition.writes.items() if body and counts(key, body)]
        yield from (line(count) for line, its in _COUNTED.items() if (count := sum(map(kinds.count, its))))
        if names := [*map(self._household.name_of, addition.newcomers)]:
            yield ngettext("{count} player: {names}", "{count} players: {names}", len(names), names=", ".join(names))

    def _on_added(self, is_added: bool) -> None:
        if is_added:
            self._newton.show_banner(_("The backup is restored."))
        else:
            self._refuse(self._saves.failure)

    def warn_of_clearing(self, is_on_the_home_screen: bool) -> None:
        """Say, once, that a browser may clear the saves, and offer what would keep them."""
        warning = _("This browser won't promise to keep your games. It may clear them when you have been away a while.")
        how = _(
            "In the browser's menu, or under Share, choose Add to Home Screen. "
            "If the Newton starts empty there, bring your games over with Back Up and Restore, in Prefs."
        )
        more = []
        if not is_on_the_home_screen:
            warning = lines(warning, _("They are safer on the home screen."))
            more.append(Button(_("Home Screen"), Notice(self._newton, how, _("Home Screen")).show))
        text = lines(warning, _("Back Up gives you a copy to keep."))
        alert = Alert(text, on_read=partial(self._household.prefs.set, WARNED_OF_CLEARING, True))
        Notice(self._newton, alert, ways=[Button(_("Back Up"), self.back_up, "return")], more=more).show()
