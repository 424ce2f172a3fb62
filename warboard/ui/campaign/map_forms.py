"""Forms for the campaign itself, its map, its hexes and its factions."""

import re
from pathlib import Path
from typing import get_args

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QComboBox, QLineEdit, QWidget

from warboard.campaign.casualties import LOSER_SHARE, WINNER_SHARE
from warboard.campaign.dates import MONTHS, Months, day_of, sound_calendar
from warboard.campaign.editing import AddFaction, Paint
from warboard.campaign.model import FORT_COVER, Campaign, Faction, HexMap, Land, Settlement
from warboard.campaign.relations import SetRelations
from warboard.files.pictures import picture_hash
from warboard.model.battle import ONLY, SIDE_COLOURS, SideShape
from warboard.timeline import Batch, Edit
from warboard.ui.campaign.forms import ThingForm, hex_on, words
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.shell import map_pictures
from warboard.ui.widgets.common import button, choice, tip

_SHAPES = get_args(SideShape)
_RELATIONS = (("At war", "war"), ("Neutral", "neutral"), ("Allied", "allied"))
_CASUALTIES = (
    f"The winner loses {WINNER_SHARE:.0%}, and the loser from {min(LOSER_SHARE.values()):.0%} "
    f"if it falls back to {max(LOSER_SHARE.values()):.0%} if it surrenders."
)
_OWN_MONTHS = "Your own: Thaw 30, Midsummer 1, …"


def _add_grid(sheet: ThingForm) -> None:
    sheet.number("columns", "Columns")
    sheet.number("rows", "Rows")
    sheet.choice("tops", "Hexes", [("Flat tops", "flat"), ("Pointed tops", "pointed")])
    sheet.choice("shifted", "Set half a hex along", [("Even columns or rows", "even"), ("Odd ones", "odd")])


def new_faction(campaign: Campaign, name: str) -> Faction:
    count = len(campaign.factions)
    return Faction(
        name=name, colour=SIDE_COLOURS[count % len(SIDE_COLOURS)], shape=_SHAPES[count % len(_SHAPES)]
    )


def new_campaign(parent: QWidget) -> Campaign | None:
    campaign = Campaign.blank()
    campaign.header.casualties = True
    sheet, name = ThingForm(parent, "New campaign", HexMap(), "Create"), QLineEdit("New campaign")
    sheet.add("Name", name)
    name.selectAll()
    sheet.add("It begins on", date := QLineEdit("1 March 1000"))
    sheet.add("Months", months := QLineEdit(placeholderText=_OWN_MONTHS))
    _add_grid(sheet)

    def act() -> None:
        calendar = _read_months(months.text())
        campaign.header.months, campaign.header.day = calendar, _read_day(date.text(), calendar)

    if not sheet.submit(act):
        return None
    campaign.header.name = name.text().strip() or campaign.header.name
    for key, value in sheet.values().items():
        setattr(campaign.map, key, value)
    for faction in ("Kingdom", "Horde"):
        campaign.insert(new_faction(campaign, faction).copy(id=faction.lower(), players=faction == "Kingdom"))
    return campaign


def edit_map(page: CampaignPage) -> None:
    sheet = ThingForm(page, "The map", page.campaign.map)
    _add_grid(sheet)
    if page.campaign.map.picture:
        sheet.check("show_terrain", "Draw painted terrain, places and roads over the picture")
    sheet.check("show_numbers", "Number the hexes")
    sheet.submit(lambda: page.war.do(Edit("map", ONLY, sheet.values())))


def lay_picture(page: CampaignPage, path: Path) -> bool:
    """Put a picture under the hexes, as wide as they are."""
    if not (data := map_pictures.read(page, path)):
        return False
    key = picture_hash(data)
    page.campaign.pictures[key] = data
    scale = round(page.campaign.grid.size[0] / map_pictures.pixels(key, data)[0], 6)
    values = {"picture": key, "picture_at": (0, 0), "picture_scale": scale, "show_terrain": False}
    return page.do(Batch("Lay the map over a picture", (Edit("map", ONLY, values),))) is not None


def edit_campaign(page: CampaignPage) -> None:
    header = page.campaign.header
    sheet = ThingForm(page, "The campaign", header)
    sheet.text("name", "Name")
    own = "" if header.months == MONTHS else ", ".join(f"{name} {days}" for name, days in header.months)
    date, months = (
        QLineEdit(page.campaign.date()),
        QLineEdit(own, placeholderText=_OWN_MONTHS),
    )
    sheet.add(f"This {page.campaign.period_word} began on", date)
    sheet.add("Months", months)
    sheet.number("period_days", "A period", " days")
    sheet.number("siege_days", "A siege assaults every", " days")
    sheet.number("march", "Armies march", " hexes a period")
    sheet.number("board_units", "On the board, about", " units a side")
    sheet.check("casualties", "Assaults settled off the board cost casualties").setToolTip(tip(_CASUALTIES))
    sheet.check("counterattacks", "Declare counterattacks unasked")
    sheet.check("players_see_numbers", "The players see every army’s numbers")

    def act() -> None:
        calendar = header.months if months.text() == own else _read_months(months.text())
        page.war.do(
            Edit(
                "header", ONLY, sheet.values() | {"months": calendar, "day": _read_day(date.text(), calendar)}
            )
        )

    sheet.submit(act)


def _read_day(text: str, months: Months) -> int:
    try:
        return day_of(text, months)
    except ValueError as problem:
        if months != MONTHS:
            raise
        raise ValueError(
            f"{problem} For your own calendar, list its months and their days under Months,"
            " now or later in Campaign > Name, date and dials."
        ) from None


def _read_months(text: str) -> Months:
    found = [re.fullmatch(r"(.+?) +([0-9]{1,3})", part.strip()) for part in text.split(",") if part.strip()]
    months = tuple((month[1], int(month[2])) for month in found if month)
    if found and not (len(months) == len(found) and sound_calendar(months)):
        raise ValueError("Give each month a name of its own and its days, like “Thaw 30, Midsummer 1”.")
    return months or MONTHS


def edit_hex(page: CampaignPage, hex_: str) -> None:
    sheet = ThingForm(page, f"Hex {hex_}", page.campaign.hex(hex_))
    sheet.text("name", "Name")
    sheet.choice("terrain", "Terrain", words(get_args(Land)))
    sheet.choice(
        "holder", "Held by", [("Nobody", ""), *((f.name, f.id) for f in page.campaign.factions.values())]
    )
    sheet.choice("settlement", "Settlement", words(get_args(Settlement)))
    forts: list[tuple[str, object]] = [
        (f"{fort.capitalize()}, {cover}% cover" if fort else "None", fort)
        for fort, cover in FORT_COVER.items()
    ]
    sheet.choice("fort", "Fort", forts)
    sheet.submit(lambda: page.war.do(Paint((hex_,), sheet.values())))


def edit_faction(page: CampaignPage, id_: str = "") -> None:
    """With no id, a new one."""
    campaign = page.campaign
    faction = campaign.factions[id_] if id_ else new_faction(campaign, "New faction")
    sheet, colour = ThingForm(page, "Faction", faction), QColor(faction.colour)

    def show_colour() -> None:
        swatch.setStyleSheet(
            f"background: {colour.name()}; color: {'black' if colour.lightness() > 150 else 'white'}"
        )

    def pick_colour() -> None:
        if (picked := QColorDialog.getColor(colour, sheet, "The faction’s colour")).isValid():
            colour.setRgb(picked.rgb())
            show_colour()

    sheet.text("name", "Name").selectAll()
    sheet.add("Colour", swatch := button("Change…", pick_colour, does="Pick the faction’s colour."))
    show_colour()
    sheet.choice("shape", "Shape", words(_SHAPES))
    sheet.text("home", "Home hex", "Beaten armies retreat towards it")
    relations = _add_relations(sheet, campaign, faction)
    sheet.check("players", "The players’ own: they see its numbers and targets")
    sheet.check("asks", "Its dice are always typed in")

    def act() -> None:
        values = sheet.values()
        values["colour"] = colour.name()
        values["home"] = values["home"] and hex_on(campaign.grid, values["home"])
        if not values["name"]:
            raise ValueError("Give the faction a name.")
        chosen = {other: box.currentData() for other, box in relations.items()}
        commands = (
            Edit("factions", id_, values) if id_ else AddFaction(Faction(**values)),
            SetRelations(id_ or campaign.id_for("factions", values["name"]), chosen),
        )
        page.war.do(Batch(f"{'Edit' if id_ else 'Add'} {values['name']}", commands))

    sheet.submit(act)


def _add_relations(sheet: ThingForm, campaign: Campaign, faction: Faction) -> dict[str, QComboBox]:
    """A row for how it stands with each other faction."""
    boxes = {}
    for other in campaign.factions.values():
        if other is not faction:
            boxes[other.id] = choice(_RELATIONS, faction.relation_to(other))
            sheet.add(f"With {other.name}", boxes[other.id])

    def stay_out() -> None:
        for box in boxes.values():
            if box.currentData() == "war":
                box.setCurrentIndex(box.findData("neutral"))

    if len(boxes) > 1:
        sheet.buttons.addButton(
            button("At war with nobody", stay_out, does="Make this faction neutral."),
            sheet.buttons.ButtonRole.ResetRole,
        )
    return boxes
