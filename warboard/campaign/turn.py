"""The context in which a campaign's command is carried out."""

from typing import Any, TypeAlias

from warboard import timeline
from warboard.campaign.model import Army, Campaign, Hex, News, NewsKind, Target
from warboard.dice import Dice
from warboard.timeline import Draft, Refused


class Turn(Draft[Campaign, News]):
    """A command under way."""

    __slots__ = ("campaign", "day", "dice")

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        super().__init__(campaign)
        self.campaign = campaign
        self.dice = dice
        self.day = campaign.header.day  # that its news bears

    def tell(self, kind: NewsKind, text: str, army: Army | None = None, **more: Any) -> None:
        if army:
            more = {"faction": army.faction, "army": army.id, "hex": army.hex, "hidden": army.hidden} | more
        header = self.campaign.header
        self.set(header, "elapsed", min(header.period_days, max(header.elapsed, self.day - header.day)))
        self.events.append(News(kind, self.campaign.today, text, **more))

    def army(self, id_: str) -> Army:
        army = self.campaign.armies.get(id_)
        if army is None:
            raise Refused(f"There is no army “{id_}”.")
        if army.fate != "afield":
            raise Refused(f"{army.name} has left the map.")
        return army

    def target(self, army: str) -> Target:
        name = self.army(army).name
        if army not in self.campaign.targets:
            raise Refused(f"{name} has no target.")
        return self.campaign.targets[army]

    def on_map(self, hex_: str) -> Hex:
        if not self.campaign.grid.holds(hex_):
            raise Refused(f"Hex {hex_} is off the map.")
        return self.campaign.hex(hex_)

    def paint(self, hex_: str, **values: Any) -> None:
        if row := self.campaign.hexes.get(hex_):
            self.update(row, **values)
            if row == Hex(id=hex_):
                self.remove(row)
        elif (row := Hex(id=hex_, **values)) != Hex(id=hex_):
            self.add(row)

    def drop_target(self, army: Army, why: str = "", kind: NewsKind = "note") -> None:
        if target := self.campaign.targets.get(army.id):
            if why:
                place = self.campaign.hex(target.hex).place
                self.tell(kind, f"{army.name} gave up the assault on {place}: {why}.", army, hidden=True)
            self.remove(target)


Command: TypeAlias = timeline.Command[Turn]
