"""Forms for an assault: the GM's modifiers, and calling or overruling its result."""

from PySide6.QtWidgets import QCheckBox, QComboBox

from warboard.campaign import marching
from warboard.campaign.assault import STALEMATE, Outcome
from warboard.campaign.chronicle import passages
from warboard.campaign.editing import Edit
from warboard.campaign.model import FORT_COVER
from warboard.campaign.resolving import Call
from warboard.campaign.rolling import GAVE_WAY
from warboard.campaign.tables import COVER_BONUS, FAILURES
from warboard.ui.campaign.forms import Sheet
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets import Form, choice, label


def edit_modifiers(page: CampaignPage, id_: str) -> None:
    target = page.campaign.targets[id_]
    sheet = Sheet(page, "The GM’s modifiers", target)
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


class Outcomes(QComboBox):
    """Every way that an assault can end."""

    def __init__(self, chosen: Outcome) -> None:
        super().__init__()
        self._all = [Outcome("defender", way) for way in FAILURES] + [
            Outcome("attacker", way) for way in FAILURES
        ]
        for loser, way, _ in self._all:
            self.addItem(f"{'Taken' if loser == 'defender' else 'Repulsed'}: the {loser} {GAVE_WAY[way]}")
        self._all.append(STALEMATE)
        self.addItem("Stalemate")
        self.setCurrentIndex(self._all.index(chosen._replace(captured=False)))

    def outcome(self, captured: bool = False) -> Outcome:
        outcome = self._all[self.currentIndex()]
        return outcome._replace(captured=captured and outcome != STALEMATE)


def _ask_outcome(form: Form, chosen: Outcome) -> Outcome | None:
    outcomes, captured = Outcomes(chosen), QCheckBox("The loser’s commander is captured")
    form.add("Result", outcomes)
    form.add("", captured)
    return outcomes.outcome(captured.isChecked()) if form.run() else None


def call_assault(page: CampaignPage, id_: str, suggested: Outcome | None = None) -> None:
    campaign = page.campaign
    army, target = campaign.armies[id_], campaign.targets[id_]
    outcome: Outcome | None = suggested or Outcome("defender")
    if outcome and marching.defenders(campaign, army.faction, target.hex):
        form = Form(page, "Call the result", "Call it")
        form.add("", label(f"{army.name} against {campaign.hex(target.hex).place}", "heading", wrap=True))
        outcome = _ask_outcome(form, outcome)
    if outcome:
        page.do(Call(id_, outcome))


def overrule_assault(page: CampaignPage) -> None:
    entry, campaign = page.history.undoable, page.campaign
    fought = {p.lines[0].army: p.lines[0].hex for p in passages([entry] if entry else []) if p.rolled}
    form = Form(page, "Overrule a result", "Overrule")
    which = choice(
        (f"{campaign.armies[id_].name} against {campaign.hex(hex_).place}", id_)
        for id_, hex_ in fought.items()
    )
    form.add("Assault", which)
    if outcome := _ask_outcome(form, Outcome("defender")):
        page.overrule(which.currentData(), outcome)
