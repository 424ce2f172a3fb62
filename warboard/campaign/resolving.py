"""Assaults resolved on the map: one at a time, or a whole period's."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from warboard.campaign import marching, zone
from warboard.campaign.assault import AssaultOutcome, fight, initiative_from
from warboard.campaign.casualties import take_casualties
from warboard.campaign.model import Army, Ban, Target
from warboard.campaign.needed_rolls import ArmyInitiativeRoll
from warboard.campaign.rolling import INITIATIVE_WORDS, Roller, outcome_clauses, tell_outcome
from warboard.campaign.tables import ROUTS
from warboard.campaign.turn import Command, Turn
from warboard.timeline import Refused

Calls = Mapping[str, AssaultOutcome]  # results that the GM sets in place of the dice, by attacking army


@dataclass(frozen=True)
class Resolve(Command):
    """One assault, by the faction rules."""

    army: str
    calls: Calls = field(default_factory=dict)

    def apply(self, turn: Turn) -> str:
        target = turn.target(self.army)
        turn.day = min(target.due, turn.campaign.period_end)
        _Day(turn, self.calls).assault(turn.army(self.army))
        return f"Assault on {turn.campaign.hex(target.hex).place}"


@dataclass(frozen=True)
class EndPeriod(Command):
    """Every assault that falls due; then the next period begins."""

    calls: Calls = field(default_factory=dict)

    def apply(self, turn: Turn) -> str:
        campaign = turn.campaign
        header, end = campaign.header, campaign.period_end
        while due := [t for t in campaign.targets.values() if t.due <= end and not t.battle]:
            first = min(target.due for target in due)
            turn.day = max(first, header.day)
            day = _Day(turn, self.calls)
            for army in [campaign.armies[target.id] for target in due if target.due == first]:
                if (target := campaign.targets.get(army.id)) and target.due == first:
                    day.assault(army)
        turn.day = end
        for target in campaign.targets.values():
            army, place = campaign.armies[target.id], campaign.hex(target.hex).place
            if target.battle:
                turn.tell("march", f"The battle for {place} was still undecided.", army)
            elif target.every:
                text = f"{army.name} stayed before {place}, to assault it on {campaign.date(target.due)}."
                turn.tell(
                    "march", text, army, hidden=army.hidden or not campaign.factions[army.faction].players
                )
        for army in campaign.armies.values():
            turn.update(army, marched=0, fought=False)
        for ban in [ban for ban in campaign.bans.values() if ban.until <= end]:
            turn.remove(ban)
        title = f"{campaign.period_word.capitalize()} {header.period}"
        turn.tell("period", f"{title} ended.")
        turn.update(header, day=end, elapsed=0, period=header.period + 1)
        return title


@dataclass(frozen=True)
class Again(Command):
    """A resolution that was undone, made again with the faces that were typed for it."""

    command: Resolve | EndPeriod
    faces: Mapping[str, int]

    def apply(self, turn: Turn) -> str:
        turn.dice = replace(turn.dice, rolls={**self.faces, **turn.dice.rolls})
        return self.command.apply(turn)


@dataclass(frozen=True)
class SettleAssault(Command):
    """The GM settles an assault with no faction dice, after war-zone rolls or by fiat."""

    army: str
    outcome: AssaultOutcome

    def apply(self, turn: Turn) -> str:
        army, target = turn.army(self.army), turn.target(self.army)
        turn.day = min(target.due, turn.campaign.period_end)
        if open_assault(turn, army, target):
            turn.tell("ruling", "The GM called the result.", army, hex=target.hex)
            _conclude(turn, army, target, self.outcome)
        return f"Call the assault on {turn.campaign.hex(target.hex).place}"


@dataclass(frozen=True)
class RollZone(Command):
    """The player characters' war-zone rolls. They are fighting today, so their assault falls due today."""

    war_zone: zone.WarZone
    heroes: tuple[zone.Hero, ...]
    hex: str = ""
    army: str = ""  # the one that makes the assault, if several want the hex

    def apply(self, turn: Turn) -> str:
        if not self.heroes:
            raise Refused("Add a player character to roll for.")
        campaign, header = turn.campaign, turn.campaign.header
        for target in campaign.targets.values():
            if target.hex == self.hex and self.army in ("", target.id):
                turn.set(target, "due", min(target.due, campaign.today))
        dc, key = zone.difficulty(self.war_zone), f"zone|{header.zone_rolls}"
        itemised, *officers = zone.tell_zone(self.war_zone)
        turn.tell("note", itemised, hex=self.hex, dc=dc)
        for line in officers:
            turn.tell("note", line, hex=self.hex)
        for roll in zone.roll_heroes(dc, self.heroes, turn.dice, header.seed, key):
            call, typed = (roll.hero.name, roll.sum, roll.verdict), key * roll.typed
            turn.tell("roll", str(roll), hex=self.hex, sides=20, face=roll.face, typed=typed, call=call)
        turn.set(header, "zone_rolls", header.zone_rolls + 1)
        return "War-zone rolls"


class _Day:
    """The assaults of one day. An army rolls initiative once, and only if it has a rival or a defender."""

    def __init__(self, turn: Turn, calls: Calls) -> None:
        self._turn, self._calls = turn, calls
        self._begun: set[str] = set()  # so that a ring of tied armies ends

    def initiative(self, army: Army) -> int:
        return self._initiative(army)[0]

    def assault(self, army: Army) -> None:
        turn, campaign = self._turn, self._turn.campaign
        target = campaign.targets[army.id]
        self._begun.add(army.id)
        for rival in self._rivals(army, target):
            waiting = rival.id not in self._begun and rival in self._rivals(army, target)
            if waiting and self._goes_before(rival, army, target):
                self.assault(rival)
            if campaign.targets.get(army.id) is not target:
                return
        for rival in self._rivals(army, target):
            if rival.hex != target.hex:  # or the fight itself will tell it
                secret = army.hidden or rival.hidden or not campaign.factions[rival.faction].players
                turn.tell("march", f"{army.name} moved before {rival.name} could.", army, hidden=secret)
                self._tell_initiative(army, rival, army.hex, secret)
        if not open_assault(turn, army, target):
            return
        if army.id in self._calls:
            turn.tell("ruling", "The GM called the result.", army, hex=target.hex)
            _conclude(turn, army, target, self._calls[army.id])
        else:
            self._fight(army, target)

    def _rivals(self, army: Army, target: Target) -> list[Army]:
        """The armies still to move today that defend its target, assault its hex, or want the same one."""
        campaign = self._turn.campaign
        return [
            rival
            for other in campaign.targets.values()
            if other.due <= self._turn.day and not other.battle and other.id != army.id
            if (rival := campaign.armies[other.id]).hex == target.hex or other.hex in (army.hex, target.hex)
        ]

    def _goes_before(self, rival: Army, army: Army, target: Target) -> bool:
        """On a tie an army cannot slip away from one that assaults it: both are committed."""
        pins = self._turn.campaign.targets[rival.id].hex == army.hex and rival.hex != target.hex
        return self.initiative(rival) + pins > self.initiative(army)

    def _tell_initiative(self, army: Army, foe: Army, hex_: str, hidden: bool = False) -> None:
        for roller in (army, foe):
            face, typed = self._initiative(roller)
            text = f"{roller.name}, initiative: {face}"
            self._turn.tell("roll", text, army, hex=hex_, sides=6, face=face, typed=typed, hidden=hidden)

    def _fight(self, army: Army, target: Target) -> None:
        turn, campaign = self._turn, self._turn.campaign
        foe = marching.defenders(campaign, army.faction, target.hex)[0]
        matchup = marching.matchup(campaign, army, target)
        assert matchup
        self._tell_initiative(army, foe, target.hex)
        initiative = initiative_from(self.initiative(army), self.initiative(foe))
        if initiative != "won":
            turn.tell("note", INITIATIVE_WORDS[initiative], army, hex=target.hex, initiative=initiative)
        roles = (("attacker", army), ("defender", foe))
        marked = tuple(role for role, side in roles if campaign.factions[side.faction].asks)
        key = f"{turn.day}|{army.id}|{army.assaults}|{target.hex}"
        throw = Roller(matchup, turn.dice, campaign.header.seed, key, marked)
        try:
            outcome = fight(matchup, initiative, throw)
        finally:  # also when a typed die is wanted, since its prompt recalls the rolls so far
            for text, sides, face, typed in throw.rolls:
                turn.tell("roll", text, army, hex=target.hex, sides=sides, face=face, typed=typed)
        _conclude(turn, army, target, outcome)
        answer = campaign.targets.get(foe.id)
        if initiative == "tied" and answer and answer.hex == army.hex and answer.due <= turn.day:
            self._answer(foe, answer, army, outcome)

    def _answer(self, army: Army, target: Target, beaten: Army, outcome: AssaultOutcome) -> None:
        """Two armies that marched on each other fight one pitched battle, for both hexes."""
        turn = self._turn
        if outcome.loser == "neither":
            _spend(turn, army, target, goes_on=True)
        elif marching.defenders(turn.campaign, army.faction, target.hex) == [beaten]:
            settle(turn, army, target, AssaultOutcome("defender", outcome.failure))

    def _initiative(self, army: Army) -> tuple[int, str]:
        turn = self._turn
        key, asks = f"{turn.day}|{army.id}|initiative", turn.campaign.factions[army.faction].asks
        needed = ArmyInitiativeRoll(army_name=army.name)
        face, typed = turn.dice.roll(6, turn.campaign.header.seed, key, needed, asks)
        return face, key * typed


def open_assault(turn: Turn, army: Army, target: Target) -> bool:
    """Begin an assault in the chronicle. False if there is nobody to fight, and it is already over."""
    campaign = turn.campaign
    land = campaign.hex(target.hex)
    if marching.at_peace(campaign, army.faction, target.hex):
        neutral = marching.neutral_holder(campaign, army.faction, target.hex)
        turn.drop_target(army, f"it was {'in neutral' if neutral else 'already in friendly'} hands", "march")
        return False
    if land.terrain == "water" or campaign.grid.distance(army.hex, target.hex) != 1:
        turn.drop_target(army, "it was out of reach", "march")
        return False
    foes = marching.defenders(campaign, army.faction, target.hex)
    for seen in (army, *foes):
        turn.set(seen, "hidden", False)
    held = f", held by {' and '.join(_led_by(foe) for foe in foes)}" if foes else ""
    turn.tell("assault", f"{_led_by(army)} assaulted {land.place}{held}.", army, hex=target.hex)
    if target.reason:
        secret = not campaign.factions[army.faction].players
        turn.tell("note", f"The reason: {target.reason.rstrip('.')}.", army, hex=target.hex, hidden=secret)
    if not foes:
        turn.tell("result", f"{army.name} took {land.place} unopposed.", army, hex=target.hex)
        _spend(turn, army, target)
        _advance(turn, army, target.hex)
    return bool(foes)


def settle(
    turn: Turn, army: Army, target: Target, outcome: AssaultOutcome, wiped_out: Collection[str] = ()
) -> None:
    """Carry out the result of an assault on a defended hex."""
    campaign = turn.campaign
    foes = marching.defenders(campaign, army.faction, target.hex)
    matchup = marching.matchup(campaign, army, target)
    assert matchup
    winner, loser = (army, foes[0]) if outcome.loser == "defender" else (foes[0], army)
    outcome = outcome._replace(captured=outcome.captured and not loser.captor)
    place = campaign.hex(target.hex).place
    text, (ground, loser_fate) = (
        tell_outcome(matchup, outcome, place),
        outcome_clauses(matchup, outcome, place),
    )
    turn.tell(
        "result",
        text,
        army,
        hex=target.hex,
        faction=winner.faction,
        outcome=tuple(outcome),
        call=(ground, "", loser_fate),
    )
    if outcome.captured:
        turn.set(loser, "captor", campaign.factions[winner.faction].name)
    routed = outcome.loser != "neither" and outcome.failure in ROUTS
    _spend(turn, army, target, goes_on=outcome.loser != "defender" and not routed)
    for dead in [one for one in (army, *foes) if one.id in wiped_out]:
        turn.tell("note", f"Nothing remained of {dead.name}.", dead, hex=target.hex)
        turn.drop_target(dead)
        turn.set(dead, "fate", "destroyed")
    if outcome.loser == "defender":
        for foe in foes:
            if foe.fate == "afield":
                _throw_back(turn, foe, army.hex, outcome, counters=foe is foes[0])
        _advance(turn, army, target.hex)


def _conclude(turn: Turn, army: Army, target: Target, outcome: AssaultOutcome) -> None:
    """Settle an assault that was rolled or called, and so brings no losses from the board."""
    foes = marching.defenders(turn.campaign, army.faction, target.hex)
    settle(turn, army, target, outcome)
    if turn.campaign.header.casualties:
        take_casualties(turn, army, foes, outcome, target.hex)


def _led_by(army: Army) -> str:
    return f"{army.name} under {army.leader}" if army.leader else army.name


def _spend(turn: Turn, army: Army, target: Target, goes_on: bool = False) -> None:
    """The assault has been made. A front with its own pace goes on to the next."""
    turn.update(army, fought=True, assaults=army.assaults + 1)
    if goes_on and target.every:
        turn.update(target, due=max(target.due, turn.day) + target.every, battle="")
    else:
        turn.remove(target)


def _advance(turn: Turn, army: Army, hex_: str) -> None:
    turn.update(army, hex=hex_, marched=turn.campaign.header.march)
    if not marching.neutral_holder(turn.campaign, army.faction, hex_):
        turn.paint(hex_, holder=army.faction)


def _throw_back(turn: Turn, army: Army, enemy_hex: str, outcome: AssaultOutcome, counters: bool) -> None:
    campaign, header, lost = turn.campaign, turn.campaign.header, army.hex
    next_end = campaign.period_end + header.period_days
    turn.drop_target(army, "it was thrown back first")
    refuge = None if outcome.failure == "surrender" else marching.retreat(campaign, army, enemy_hex)
    if refuge is None:
        why = "" if outcome.failure == "surrender" else ", with nowhere to retreat,"
        turn.tell("note", f"{army.name}{why} laid down their arms and left the war.", army)
        turn.set(army, "fate", "surrendered")
    else:
        turn.update(army, hex=refuge, fought=True, marched=header.march)
        turn.tell("note", f"{army.name} retreated to {campaign.hex(refuge).place}.", army)
    if refuge is None or outcome.failure in ROUTS:
        id_ = f"{army.faction} {lost}"
        turn.set(campaign.bans.get(id_) or turn.add(Ban(id=id_)), "until", next_end)
    elif counters and header.counterattacks:
        turn.add(Target(id=army.id, hex=lost, reason="to win it back", due=next_end))
        secret = not campaign.factions[army.faction].players
        turn.tell("declare", f"{army.name} made ready to counterattack.", army, hex=lost, hidden=secret)
