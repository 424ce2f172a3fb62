"""Small campaigns for tests."""

from warboard.campaign.game import War
from warboard.campaign.model import Army, Campaign, Faction, Hex
from warboard.dice import Dice, RollNeeded


def border(**red):
    """Blue holds columns 1 to 3 and red 4 to 6; an army of each faces the other across the line."""
    campaign = Campaign.blank()
    campaign.header.seed, campaign.map.columns, campaign.map.rows = 7, 6, 5
    for id_, home in (("blue", "0103"), ("red", "0603")):
        campaign.insert(Faction(id=id_, name=id_.title(), home=home))
    for hex_ in campaign.grid.hexes():
        campaign.insert(Hex(id=hex_, holder="blue" if hex_ < "04" else "red"))
    campaign.insert(Army(id="host", name="Host", faction="blue", hex="0303", ac=5, commander="Aldric"))
    values = {"hex": "0403", "ac": 5, "commander": "Gorbag"} | red
    campaign.insert(Army(id="horde", name="Horde", faction="red", **values))
    return War(campaign)


def typed(war, command, *faces):
    """Do a command with these faces typed in, in the order that it asks. All must be used."""
    rolls, left = {}, list(faces)
    while True:
        try:
            entry = war.do(command, Dice(rolls, ask="all"))
        except RollNeeded as need:
            assert left, f"it also wants: {need.prompt}"
            rolls[need.key] = left.pop(0)
        else:
            assert not left
            return entry


def told(entry):
    return " ".join(news.text for news in entry.events)
