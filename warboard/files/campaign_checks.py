"""What makes no sense in a campaign that a person wrote or edited."""

from warboard.campaign import marching
from warboard.campaign.model import Campaign
from warboard.files.library import library_for
from warboard.files.names import NameIndex
from warboard.files.problems import quoted, suggestion
from warboard.files.profiles import check_profile, check_range, check_spell
from warboard.files.reader import Reader
from warboard.files.scenario_checks import check_colour
from warboard.timeline import Thing


def settle(reader: Reader, campaign: Campaign) -> None:
    rows: list[Thing] = [campaign.header, campaign.map, *campaign.armies.values(), *campaign.targets.values()]
    for row in rows:
        check_range(reader, row)
    factions = NameIndex("faction", campaign.factions)
    for faction in campaign.factions.values():
        reader.refer(faction, "allies", factions)
        reader.refer(faction, "neutral_to", factions)
        check_colour(reader, faction)
    _check_types(reader, campaign)

    grid = campaign.grid
    for hex_ in {army.hex for army in campaign.afield()}:
        for army in {army.faction: army for army in campaign.armies_at(hex_)}.values():
            foes = marching.defenders(campaign, army.faction, hex_)
            if foes and foes[0].order < army.order:
                reader.fault(
                    army, "hex", f"{army.name} shares hex {hex_} with its enemy {foes[0].name}. Move one."
                )
    for target in campaign.targets.values():
        army = campaign.armies[target.id]
        if army.fate != "afield":
            reader.fault(target, "hex", f"{army.name} has left the map, so it can have no target.")
        elif grid.distance(army.hex, target.hex) != 1:
            near = ", ".join(sorted(grid.around(army.hex)))
            cause = f"{army.name} is in hex {army.hex}, and can assault only a hex next to it: {near}."
            reader.fault(target, "hex", cause)
        if target.due < campaign.header.day:
            target.due = campaign.header.day


def _check_types(reader: Reader, campaign: Campaign) -> None:
    shelf = library_for(reader)
    for spell in campaign.spells.values():
        check_spell(reader, spell)
    for kind in campaign.types.values():
        check_profile(reader, kind)
        for id_ in kind.spells:
            if id_ in shelf.spells and id_ not in campaign.spells:
                campaign.insert(shelf.spells[id_].copy(order=0))
            elif id_ not in campaign.spells:
                reader.fault(
                    kind, "spells", f"There is no spell {quoted(id_)}.{suggestion(id_, shelf.spells)}"
                )
