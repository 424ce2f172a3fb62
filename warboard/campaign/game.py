"""A campaign in play: a command is checked, applied and recorded as one entry."""

from dataclasses import dataclass
from typing import Any

from warboard.campaign.chronicle import recap
from warboard.campaign.model import Army, Campaign, Hex, News, NewsKind, Target
from warboard.dice import Dice, RollNeeded, new_seed
from warboard.timeline import Draft, Entry, History, Refused

_AUTOMATIC = Dice()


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


class Command:
    def apply(self, turn: Turn) -> str:
        """Make the changes, and return the entry's title."""
        raise NotImplementedError


@dataclass(frozen=True)
class Batch(Command):
    """Several commands as one step of undo."""

    title: str
    commands: tuple[Command, ...]

    def apply(self, turn: Turn) -> str:
        for command in self.commands:
            command.apply(turn)
        return self.title


class War:
    def __init__(self, campaign: Campaign, history: History[Campaign, News] | None = None) -> None:
        self.campaign = campaign
        self.history = history or History(campaign)
        # Outside the history, so that undoing the first assault is no re-roll.
        campaign.header.seed = campaign.header.seed or new_seed()

    def do(self, command: Command, dice: Dice = _AUTOMATIC) -> Entry[News]:
        """Raises `Refused` or `RollNeeded` with nothing changed."""
        turn = Turn(self.campaign, dice)
        try:
            title = command.apply(turn)
        except BaseException as stopped:
            if isinstance(stopped, RollNeeded):
                stopped.prompt = "\n".join([*recap(turn.events), stopped.prompt])
            turn.roll_back()
            raise
        return self.history.commit(title, turn)
