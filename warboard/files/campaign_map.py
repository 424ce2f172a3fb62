"""A campaign's hex map in its file. Hexes are listed singly, or as blocks like 0102-0306."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any, get_args

from warboard.campaign.hexes import MAX_HEXES, column_row, number, read_number
from warboard.campaign.model import Campaign, Hex, HexMap, Land, Way
from warboard.files import values
from warboard.files.nodes import Node
from warboard.files.reader import Reader, written_ids
from warboard.files.values import Invalid
from warboard.files.writer import pruned, record

MOST_LISTED = 10 * MAX_HEXES**2  # hexes in all the lists of a file, repeats included
MOST_IN_WAYS = 50_000

_land = values.choice(
    *get_args(Land),
    woods="forest",
    swamp="marsh",
    sea="water",
    lake="water",
    grassland="plains",
    hill="hills",
    mountain="mountains",
    plain="plains",
    farm="farmland",
    tundra="snow",
)


def hex_number(node: Node) -> str:
    """A converter. A column and a row in brackets will do too."""
    written = ".".join(values.several(values.text)(node))
    try:
        return read_number(written)
    except ValueError:
        found = values.described(node)
        raise Invalid(node, f"must be a hex number, column then row, like 0304, not {found}.") from None


class HexReader:
    """Reads lists of hexes into a campaign, and checks each against the map."""

    def __init__(self, reader: Reader, campaign: Campaign) -> None:
        self._reader, self._campaign = reader, campaign
        self._listed = 0

    def read_map(self, node: Node | None) -> None:
        reader, campaign = self._reader, self._campaign
        lists = dict.fromkeys(("terrain", "places", "ways"), values.raw)
        tops = values.choice("flat", "pointed", pointy="pointed")
        keys = values.keys(
            HexMap, ("id", "columns", "rows"), size=_size, picture=reader.picture, tops=tops, **lists
        )
        found = reader.fields(node, keys, "the map", ["size"])
        parts = {key: found.pop(key, None) for key in lists}
        # With no size to go by, nothing is off the map.
        found["columns"], found["rows"] = found.pop("size", (MAX_HEXES, MAX_HEXES))
        for key, value in found.items():
            setattr(campaign.map, key, value)
        reader.places["map", campaign.map.id] = node or reader.root

        for listing in reader.named(parts["terrain"]):
            if land := reader.value(Node(listing.key, listing.line, "terrain"), _land):
                for hex_, _ in self.hexes(listing):
                    self.row(hex_).terrain = land
        self._read_places(parts["places"])
        self._read_ways(parts["ways"])

    def row(self, hex_: str) -> Hex:
        return self._campaign.hexes.setdefault(hex_, Hex(id=hex_))

    def on_map(self, hex_: str, where: Node) -> bool:
        grid = self._campaign.grid
        if not grid.holds(hex_):
            last = number(grid.columns, grid.rows)
            self._reader.problem(where, f"Hex {hex_} is off the map, which runs from 0101 to {last}.")
        return grid.holds(hex_)

    def hexes(self, node: Node | None) -> list[tuple[str, Node]]:
        """The hexes of a list, or of one line of them, each with where it was written."""
        found: list[tuple[str, Node]] = []
        for item in self._reader.items(node):
            written = self._reader.value(item, values.text, "")
            for word in (
                re.sub(r"\s{0,9}[-–]\s{0,9}", "-", written).replace(",", " ").replace(";", " ").split()
            ):
                corners = [
                    self._reader.value(Node(end, item.line, node.key if node else ""), hex_number)
                    for end in word.split("-", 1)
                ]
                if all(corners) and all(self.on_map(corner, item) for corner in corners):
                    found += [(hex_, item) for hex_ in self._block(corners[0], corners[-1], item)]
        return found

    def _block(self, first: str, last: str, where: Node) -> list[str]:
        (left, right), (top, bottom) = map(sorted, zip(column_row(first), column_row(last), strict=True))
        self._listed += (right - left + 1) * (bottom - top + 1)
        if self._listed > MOST_LISTED:
            self._reader.problem(
                where, f"The file lists more than {MOST_LISTED:,} hexes, which is the limit."
            )
            self._reader.finish()
        return [number(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]

    def _read_places(self, node: Node | None) -> None:
        keys = values.keys(Hex, ("id", "holder"), hex=hex_number, terrain=_land)
        lines: dict[str, int] = {}
        for item in self._reader.items(node):
            found = self._reader.fields(item, keys, "a place", ["hex"])
            if (hex_ := found.pop("hex", None)) and self.on_map(hex_, item):
                if hex_ in lines:
                    self._reader.problem(item, f"Hex {hex_} already has a place, on line {lines[hex_]}.")
                lines[hex_] = item.line
                for key, value in found.items():
                    setattr(self.row(hex_), key, value)

    def _read_ways(self, node: Node | None) -> None:
        reader, items = self._reader, self._reader.items(node)
        reserved, length = written_ids(items), 0
        for item in items:
            found = reader.fields(
                item, values.keys(Way, hexes=values.raw), "a road or river", ["kind", "hexes"]
            )
            found["hexes"] = tuple(hex_ for hex_, _ in self.hexes(found.get("hexes")))
            if (length := length + len(found["hexes"])) > MOST_IN_WAYS:
                reader.problem(item, f"Roads and rivers may pass through {MOST_IN_WAYS:,} hexes in all.")
                reader.finish()
            reader.add(self._campaign, Way(**found), item, reserved=reserved)


def write_map(campaign: Campaign) -> dict[str, Any]:
    hexes = sorted(campaign.hexes.values(), key=lambda hex_: column_row(hex_.id))
    terrain = {
        land: listed
        for land in get_args(Land)[1:]
        if (listed := blocks(hex_.id for hex_ in hexes if hex_.terrain == land))
    }
    places = [
        {"hex": hex_.id} | record(hex_, "id", "terrain", "holder")
        for hex_ in hexes
        if hex_.name or hex_.settlement or hex_.fort
    ]
    ways = [{"id": way.id, "kind": way.kind, "hexes": " ".join(way.hexes)} for way in campaign.ways.values()]
    own = {"size": (campaign.map.columns, campaign.map.rows)} | record(campaign.map, "id", "columns", "rows")
    return own | pruned({"terrain": terrain, "places": places, "ways": ways})


def blocks(hexes: Iterable[str]) -> str:
    """Hexes as one line, with each run down a column as a block."""
    spots = enumerate(sorted(map(column_row, hexes)))
    runs = (
        [number(*spot) for _, spot in run] for _, run in groupby(spots, lambda s: (s[1][0], s[1][1] - s[0]))
    )
    return " ".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def _size(node: Node) -> tuple[int, int]:
    size: tuple[int, ...] = values.several(values.whole)(node) if type(node.value) is list else ()
    if len(size) != 2 or not all(1 <= side <= MAX_HEXES for side in size):
        raise Invalid(node, f"needs columns and rows in brackets, each from 1 to {MAX_HEXES}, like [20, 12].")
    return size[0], size[1]
