"""A campaign's file: the same keys whether a GM wrote them or warboard saved them."""

import re
from collections import Counter
from functools import partial
from typing import Any, get_args

from warboard.campaign import rosters
from warboard.campaign.dates import day_of, sound_calendar
from warboard.campaign.game import War
from warboard.campaign.model import (
    TYPED_AC,
    Army,
    Ban,
    Campaign,
    CampaignHeader,
    Faction,
    Hex,
    Roster,
    Target,
)
from warboard.campaign.orders import first_assault
from warboard.campaign.tables import COVER_BONUS, descending, read_hit_dice
from warboard.files import values
from warboard.files.campaign_checks import settle
from warboard.files.campaign_map import HexReader, blocks, hex_number, write_map
from warboard.files.campaign_news import read_news
from warboard.files.kinds import Kind
from warboard.files.library import library_for
from warboard.files.nodes import Node
from warboard.files.profiles import Maker, read_spell, write_named
from warboard.files.reader import Reader, written_ids
from warboard.files.values import Invalid
from warboard.files.writer import pruned, record
from warboard.library.armies import TypeFinder
from warboard.model import UnitType, slug
from warboard.model.battle import SIDE_COLOURS, SideShape

MAX_FACTIONS = 100
MAX_ARMIES = 5_000

_PARTS = ("date", "map", "factions", "types", "spells")
_SHAPES = get_args(SideShape)


def read(reader: Reader) -> Campaign:
    return _Reading(reader).campaign


def write(campaign: Campaign) -> dict[str, Any]:
    parts = {
        "map": write_map(campaign),
        "factions": [_write_faction(campaign, faction) for faction in campaign.factions.values()],
        "types": [write_named(kind) for kind in campaign.types.values()],
        "spells": [write_named(spell) for spell in campaign.spells.values()],
    }
    first = {"name": campaign.header.name, "date": campaign.date()}
    return first | record(campaign.header, "id", "day") | pruned(parts)


class _Reading:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.campaign = campaign = Campaign.blank()
        self.hex_reader = HexReader(reader, campaign)
        self.shelf = library_for(reader)
        self._names: TypeFinder | None = None
        keys = values.keys(CampaignHeader, ("id", "day"), months=_months, **dict.fromkeys(_PARTS, values.raw))
        top = reader.fields(reader.root, keys, "a campaign", ["map"])
        parts: dict[str, Node | None] = {key: top.pop(key, None) for key in _PARTS}
        for key, value in top.items():
            setattr(campaign.header, key, value)
        year = sum(days for _, days in campaign.header.months)
        campaign.header.day = reader.value(parts["date"], self._day, year) if parts["date"] else year
        self.hex_reader.read_map(parts["map"])
        for node in reader.items(parts["spells"]):
            if spell := read_spell(reader, node):
                reader.add(campaign, spell, node)
        maker = Maker(
            reader, self._base_type, lambda id_: campaign.spells.get(id_) or self.shelf.spells.get(id_)
        )
        for node in reader.items(parts["types"]):
            if kind := maker.unit_type(node):
                reader.add(campaign, kind, node)
        self._read_armies(self._read_factions(reader.items(parts["factions"])))
        for hex_ in [id_ for id_, row in campaign.hexes.items() if row == Hex(id=id_)]:
            del campaign.hexes[hex_]

    def _read_factions(self, items: list[Node]) -> list[tuple[Node, str]]:
        """Add the factions, and give each army's node with its faction."""
        reader, campaign = self.reader, self.campaign
        if len(items) > MAX_FACTIONS:
            reader.problem(items[MAX_FACTIONS], f"A campaign may have at most {MAX_FACTIONS} factions.")
            reader.finish()
        lists = dict.fromkeys(("holds", "armies", "barred"), values.raw)
        keys = values.keys(Faction, (), home=hex_number, allies=_names, neutral_to=_names, **lists)
        armies = []
        for index, node in enumerate(items):
            found = reader.fields(node, keys, "a faction", ["name"])
            parts = {key: found.pop(key, None) for key in lists}
            start = {
                "id": slug(found.get("name", "")),
                "colour": SIDE_COLOURS[index % len(SIDE_COLOURS)],
                "shape": _SHAPES[index % len(_SHAPES)],
            }
            faction = reader.add(campaign, Faction(**(start | found)), node)
            if faction.home:
                self.hex_reader.on_map(faction.home, node.value["home"])
            for hex_, where in self.hex_reader.hexes(parts["holds"]):
                row = self.hex_reader.row(hex_)
                if row.holder not in ("", faction.id):
                    reader.problem(
                        where, f"Hex {hex_} is already held by {campaign.factions[row.holder].name}."
                    )
                row.holder = faction.id
            for item in reader.items(parts["barred"]):
                ban = reader.fields(item, {"hex": hex_number, "until": self._day}, "a bar", ["hex", "until"])
                if len(ban) == 2 and self.hex_reader.on_map(ban["hex"], item):
                    reader.add(campaign, Ban(id=f"{faction.id} {ban['hex']}", until=ban["until"]), item)
            armies += [(item, faction.id) for item in reader.items(parts["armies"])]
        return armies

    def _read_armies(self, listed: list[tuple[Node, str]]) -> None:
        reader = self.reader
        if len(listed) > MAX_ARMIES:
            reader.problem(listed[MAX_ARMIES][0], f"A campaign may have at most {MAX_ARMIES:,} armies.")
            reader.finish()
        own = {
            "hex": hex_number,
            "men": _men,
            "hd": _hit_dice,
            "ac": _armour,
            "roster": self._roster,
            "target": values.raw,
        }
        keys, reserved = values.keys(Army, ("faction",), **own), written_ids(node for node, _ in listed)
        for node, faction in listed:
            sized = type(node.value) is dict and "roster" in node.value
            found = reader.fields(node, keys, "an army", ["name", "hex", *([] if sized else ["men"])])
            target = found.pop("target", None)
            if (
                "name" not in found
                or "hex" not in found
                or not self.hex_reader.on_map(found["hex"], node.value["hex"])
            ):
                continue
            found.setdefault("men", sum(heads for _, heads in found.get("roster", ())) or 1)
            bulk = rosters.bulk(found.get("roster", ()), found["men"])
            # A saved army leaves out its defaults, and must get them back.
            if bulk and not _as_saved(node.value["roster"]):
                found = (
                    rosters.figures(self.campaign.types[bulk])
                    | ({"glyph": ""} if "troops" in found else {})
                    | found
                )
            army = reader.add(
                self.campaign, Army(faction=faction, **found), node, slug(found["name"]), reserved
            )
            if target and target.value is not None:
                self._read_target(army, target)

    def _read_target(self, army: Army, node: Node) -> None:
        if type(node.value) is not dict:
            node = Node({"hex": node}, node.line)
        keys = values.keys(Target, ("id",), hex=hex_number, due=self._day, cover=_cover, siege=values.truth)
        found = self.reader.fields(node, keys, "a target", ["hex"])
        if found.pop("siege", False):
            found.setdefault("every", self.campaign.header.siege_days)
        found.setdefault("due", first_assault(self.campaign, army, found.get("every", 0)))
        if "hex" in found and self.hex_reader.on_map(found["hex"], node):
            self.reader.add(self.campaign, Target(id=army.id, **found), node)

    def _day(self, node: Node) -> int:
        try:
            return day_of(values.text(node), self.campaign.header.months)
        except ValueError as error:
            raise Invalid(node, f"will not do. {error}") from None

    def _roster(self, node: Node) -> Roster:
        """“200 orcs, 6 ogres”, as a line or as a list; or, as it is saved, [[orc, 200], [ogre, 6]]."""
        roster: Counter[str] = Counter()
        for item in self.reader.items(node):
            if type(item.value) is list:
                id_, heads = values.converter(tuple[str, int])(item)
                if kind := self._type(id_, item):
                    roster[kind.id] += heads
            elif type(item.value) is str and item.value.isdecimal():
                raise Invalid(
                    node,
                    f"has {item.value} with no name: in [ ], every comma starts a new entry. "
                    "Write 1400 orcs, or put “1,400 orcs” in quotes.",
                )
            else:
                roster.update(dict(rosters.read(values.text(item), partial(self._type, where=item))))
        if any(heads < 1 for heads in roster.values()):
            raise Invalid(node, "must have at least one of everything that it names.")
        return tuple(roster.items())

    def _base_type(self, node: Node) -> UnitType | None:
        return self._type(node.value, node)

    def _type(self, name: str, where: Node) -> UnitType | None:
        """The campaign's own, or a copy of the library's."""
        types = self.campaign.types
        if kind := types.get(name) or types.get(slug(name)):
            return kind
        self._names = self._names or TypeFinder(self.shelf.types | types)
        if (kind := self._names.find(name)) is None:
            self.reader.problem(where, self._names.missing(name))
            return None
        if kind.id not in types:
            self.campaign.insert(kind.copy(order=0))
            if kind.picture in self.shelf.pictures:
                self.reader.pictures[kind.picture] = self.shelf.pictures[kind.picture]
        return types[kind.id]


def _write_faction(campaign: Campaign, faction: Faction) -> dict[str, Any]:
    data = {"id": faction.id, "name": faction.name, "colour": faction.colour, "shape": faction.shape}
    holds = blocks(hex_.id for hex_ in campaign.hexes.values() if hex_.holder == faction.id)
    bans = [(ban.id.rpartition(" "), ban.until) for ban in campaign.bans.values()]
    parts = {
        "barred": [
            {"hex": hex_, "until": campaign.date(day)} for (id_, _, hex_), day in bans if id_ == faction.id
        ],
        "armies": [
            _write_army(campaign, army) for army in campaign.armies.values() if army.faction == faction.id
        ],
    }
    return data | record(faction) | ({"holds": holds} if holds else {}) | pruned(parts)


def _write_army(campaign: Campaign, army: Army) -> dict[str, Any]:
    data = {"id": army.id, "name": army.name, "hex": army.hex, "men": army.men} | record(army, "faction")
    if target := campaign.targets.get(army.id):
        data["target"] = {"hex": target.hex} | record(target, "id") | {"due": campaign.date(target.due)}
    return data


def _names(node: Node) -> tuple[str, ...]:
    return tuple(values.words(node))


def _men(node: Node) -> int:
    if type(node.value) is str and re.fullmatch(r"[0-9]{1,3}([,. '][0-9]{3}){1,3}", node.value):
        return int(re.sub(r"\D", "", node.value))
    return values.whole(node)


def _as_saved(roster: Node) -> bool:
    return type(roster.value) is list and all(type(item.value) is list for item in roster.value)


def _armour(node: Node) -> int:
    ac = values.whole(node)
    if not TYPED_AC[0] <= ac <= TYPED_AC[1]:
        raise Invalid(node, f"must be from 10 down to -10, or a 5e Armour class from 11 to 30, not {ac}.")
    return descending(ac)


def _hit_dice(node: Node) -> str:
    try:
        return str(read_hit_dice(values.text(node)))
    except ValueError:
        wanted = "Hit Dice from 1 to 30, like 2, 4+1, 1-1 or 1/2, or “level 0” for men"
        raise Invalid(node, f"must be {wanted}, not {values.described(node)}.") from None


def _cover(node: Node) -> int:
    written = values.text(node).rstrip("% ")
    if written not in map(str, COVER_BONUS):
        raise Invalid(node, f"must be 0, 25, 50, 75 or 90 percent, not {values.described(node)}.")
    return int(written)


def _months(node: Node) -> tuple[tuple[str, int], ...]:
    months: tuple[tuple[str, int], ...] = values.converter(tuple[tuple[str, int], ...])(node)
    if not sound_calendar(months):
        raise Invalid(
            node, "needs up to 100 different months of 1 to 999 days, like [[Thaw, 30], [Seed, 31]]."
        )
    return months


KIND = Kind(
    name="campaign",
    world=Campaign,
    event=read_news,
    game=War,
    read=read,
    settle=settle,
    write=write,
    grouped={"hexes": "id", "armies": "faction", "targets": "id", "bans": "id"},
)
