"""Forms for an assault: the GM's modifiers, and calling or overruling its result."""

from typing import get_args

from PySide6.QtWidgets import QCheckBox, QComboBox

from warboard.campaign import marching
from warboard.campaign.assault import STALEMATE, AssaultOutcome, Role
from warboard.campaign.chronicle import passages
from warboard.campaign.model import FORT_COVER, Campaign, Target
from warboard.campaign.resolving import SettleAssault
from warboard.campaign.rolling import GAVE_WAY
from warboard.campaign.tables import COVER_BONUS, FAILURES
from warboard.timeline import Edit
from warboard.ui.campaign.forms import ThingForm
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets.common import Form, choice, label

_MOST_LISTED = 4


def edit_modifiers(page: CampaignPage, id_: str) -> None:
    target = page.campaign.targets[id_]
    sheet = ThingForm(page, "The GM’s modifiers", target)
    fort = FORT_COVER[page.campaign.hex(target.hex).fort]
    covers: list[tuple[str, object]] = [
        (f"{c}%: −{bonus} AC" if c else "None", c) for c, bonus in COVER_BONUS.items()
    ]
    sheet.choice("cover", "Cover", [(f"The fort’s: {fort}%" if fort else "The hex’s: none", None), *covers])
    sheet.number("assault_bonus", "Attacker’s assault rolls")
    sheet.number("attacker_morale", "Attacker’s morale rolls", "%")
    sheet.number("defender_bonus", "Defender’s assault rolls")
    sheet.number("defender_morale", "Defender’s morale rolls", "%")
    sheet.add("", label("Plus helps an assault roll, and hurts a morale roll.", "dim"))
    sheet.check("pursues", "The defender pursues an attacker that flees")
    sheet.submit(lambda: page.war.do(Edit("targets", id_, sheet.values())))


class OutcomeChoice(QComboBox):
    """Every way that an assault can end."""

    def __init__(self, chosen: AssaultOutcome) -> None:
        super().__init__()
        self._all = [AssaultOutcome("defender", way) for way in FAILURES] + [
            AssaultOutcome("attacker", way) for way in FAILURES
        ]
        for loser, way, _ in self._all:
            self.addItem(f"{'Taken' if loser == 'defender' else 'Repulsed'}: the {loser} {GAVE_WAY[way]}")
        self._all.append(STALEMATE)
        self.addItem("Stalemate")
        self.choose(chosen)

    def choose(self, outcome: AssaultOutcome) -> None:
        bare = STALEMATE if outcome.loser == "neither" else outcome._replace(captured=False)
        self.setCurrentIndex(self._all.index(bare))

    def outcome(self, captured: bool = False) -> AssaultOutcome:
        outcome = self._all[self.currentIndex()]
        return outcome._replace(captured=captured and outcome != STALEMATE)


class _Verdict:
    """A form's rows for how an assault ended."""

    def __init__(self, form: Form) -> None:
        self._outcomes, self._captured = (
            OutcomeChoice(STALEMATE),
            QCheckBox("The loser’s commander is captured"),
        )
        self._at_large: set[str] = set()  # the roles whose commander can still be taken
        form.add("Result", self._outcomes)
        form.add("", self._captured)
        self._outcomes.currentIndexChanged.connect(self._offer_capture)

    def show(self, outcome: AssaultOutcome, campaign: Campaign, army: str, hex_: str) -> None:
        """The campaign is as it stood before the assault."""
        matchup = marching.matchup(campaign, campaign.armies[army], Target(hex=hex_))
        self._at_large = {role for role in get_args(Role) if not (matchup and matchup.force(role).captive)}
        self._outcomes.choose(outcome)
        self._captured.setChecked(outcome.captured)
        self._offer_capture()

    def read(self) -> AssaultOutcome:
        return self._outcomes.outcome(self._captured.isEnabled() and self._captured.isChecked())

    def _offer_capture(self) -> None:
        self._captured.setEnabled(self._outcomes.outcome().loser in self._at_large)


def call_assault(page: CampaignPage, id_: str, suggested: AssaultOutcome | None = None) -> None:
    campaign = page.campaign
    army, target = campaign.armies[id_], campaign.targets[id_]
    outcome = suggested or AssaultOutcome("defender")
    if marching.defenders(campaign, army.faction, target.hex):
        form = Form(page, "Call the result", "Call it")
        form.add("", label(f"{army.name} against {campaign.hex(target.hex).place}", "heading", wrap=True))
        verdict = _Verdict(form)
        verdict.show(outcome, campaign, id_, target.hex)
        if not form.run():
            return
        outcome = verdict.read()
    page.do(SettleAssault(id_, outcome))


def overrule_assault(page: CampaignPage) -> None:
    if not (entry := page.last_resolution()):
        page.say("No assault has been rolled yet. To change a called result, undo it.", at_cursor=False)
        return
    before = page.history.world_at(entry.parent)
    fought = {p.lines[0].army: p for p in passages([entry]) if p.rolled or p.outcome}
    form = Form(page, "Overrule a result", "Overrule")
    which = choice(
        (f"{before.armies[id_].name} against {before.hex(p.lines[0].hex).place}", id_)
        for id_, p in fought.items()
    )
    form.add("Assault", which)
    verdict = _Verdict(form)

    def show() -> None:
        passage = fought[which.currentData()]
        verdict.show(
            passage.outcome or AssaultOutcome("defender"), before, which.currentData(), passage.lines[0].hex
        )

    which.currentIndexChanged.connect(show)
    show()
    if later := [step.title for step in page.history.route(entry.id, page.history.head)[1]]:
        listed = "; ".join(later[:_MOST_LISTED]) + (
            f"; and {len(later) - _MOST_LISTED} more" if later[_MOST_LISTED:] else ""
        )
        form.add(
            "", label(f"This undoes what was done since, which may depend on it: {listed}.", "bad", wrap=True)
        )
    if form.run():
        page.overrule(entry, which.currentData(), verdict.read())
