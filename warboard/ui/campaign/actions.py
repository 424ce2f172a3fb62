"""Everything in the campaign page's menus, with its keys."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QLineEdit

from warboard.campaign.advice import Suggest
from warboard.campaign.editing import Note, RemoveArmy
from warboard.campaign.orders import CallOff
from warboard.campaign.resolving import EndPeriod, Resolve
from warboard.files.pictures import SUFFIXES, is_universal_vtt
from warboard.model.battle import ONLY
from warboard.timeline import Edit
from warboard.ui.campaign import army_forms, assault_forms, board_link, brushes, map_forms, zones
from warboard.ui.campaign.dragging import ArmyTool, MusterTool
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.export.dialog import export_dialog
from warboard.ui.shell.window import Window
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.choosing import PICTURES, choose_path, dropped_paths
from warboard.ui.widgets.common import Form


def add_to(window: Window, page: CampaignPage) -> None:
    """Add every action of the campaign's page."""
    _add_campaign_actions(window, page)
    _add_army_actions(window, page)
    _add_map_actions(page)
    page.end_turn = page.table["end-turn"]


def _add_campaign_actions(window: Window, page: CampaignPage) -> None:
    def row(id_: str, text: str, run: Callable[[], object], key: str = "", tip: str = "") -> Action:
        return Action(id_, "Campaign", text, run, key, enabled=lambda: page.editable, tip=tip)

    page.add_actions(
        Action(
            "end-turn",
            "Campaign",
            "Resolve the fortnight",
            lambda: page.do(EndPeriod()),
            "Ctrl+Return",
            enabled=lambda: not page.locked,
            retitle=lambda: f"Resolve the {page.campaign.period_word}",
            tip="Every assault that falls due, in order of initiative.",
            public=True,
        ),
        row(
            "suggest",
            "Suggest targets for idle armies",
            lambda: page.do(Suggest()),
            "G",
            tip="Give each army that has no target a likely one.",
        ),
        row(
            "overrule",
            "Overrule a result…",
            lambda: assault_forms.overrule_assault(page),
            tip="Set a result of the latest roll or fortnight.",
        ),
        row(
            "war-zone",
            "War-zone DC",
            lambda: page.sidebar.open(zones.PANEL),
            "Z",
            "The characters roll; you call it.",
        ),
    )
    page.add_actions(
        row(
            "note",
            "Write in the chronicle…",
            lambda: _write(page),
            tip="Add a line of your own to the war’s record.",
        ),
        Action(
            "export-chronicle",
            "Campaign",
            "Export the chronicle…",
            lambda: export_dialog(page, page.moment, ".md"),
            public=True,
            tip="Write up all that has happened, for your notes.",
        ),
    )
    page.add_actions(
        row(
            "add-faction",
            "Add a faction…",
            lambda: map_forms.edit_faction(page),
            tip="Bring another power into the war.",
        ),
        row(
            "settings",
            "Name, date and dials…",
            lambda: map_forms.edit_campaign(page),
            tip="Name the campaign, and set its calendar and optional rules.",
        ),
        Action(
            "go-to-battle",
            "Campaign",
            "Go to the battle",
            lambda: window.show_page(board_link.open_board(window)),
            key="Ctrl+Tab",
            enabled=lambda: board_link.open_board(window),
            tip="Switch to the battle that is open.",
        ),
    )


def _add_army_actions(window: Window, page: CampaignPage) -> None:
    def army(id_: str, text: str, run: Callable[[str], object], key: str = "", *, tip: str) -> Action:
        return Action(
            id_,
            "Campaign/Army",
            text,
            lambda: run(page.selection),
            key,
            enabled=lambda: page.editable and page.selected,
            tip=tip,
        )

    def assault(id_: str, text: str, run: Callable[[str], object], key: str = "", tip: str = "") -> Action:
        def enabled() -> bool:
            return page.editable and page.selection in page.campaign.targets

        return Action(
            id_, "Campaign/Assault", text, lambda: run(page.selection), key, enabled=enabled, tip=tip
        )

    def hide(id_: str) -> None:
        page.do(Edit("armies", id_, {"hidden": not page.campaign.armies[id_].hidden}))

    page.add_actions(
        page.tool_action(
            "armies",
            "Campaign/Army",
            "Select and march",
            page.default_tool,
            "V",
            "mdi6.cursor-default",
            public=True,
            tip="Click an army, then where it should go.",
        ),
        page.tool_action(
            "target",
            "Campaign/Army",
            "Declare a target",
            ArmyTool(page, True),
            "A",
            "mdi6.arrow-top-right-thick",
            tip="Click an army, then the hex that it is to assault.",
        ),
        page.tool_action(
            "muster",
            "Campaign/Army",
            "Muster an army",
            MusterTool(page),
            "M",
            "mdi6.flag-plus",
            tip="Click a hex to raise a new army there.",
        ),
    )
    page.add_actions(
        Action(
            "next",
            "Campaign/Army",
            "Next army",
            lambda: _next_army(page),
            "N",
            public=True,
            tip="Select the next army in turn.",
        ),
        army(
            "edit-army",
            "Edit…",
            lambda id_: army_forms.edit_army(page, id_),
            "F2",
            tip="Change the army’s name, numbers and ratings.",
        ),
        army(
            "split",
            "Split…",
            lambda id_: army_forms.split_army(page, id_),
            "S",
            tip="Make two armies out of this one.",
        ),
        army("hide", "Hide or reveal", hide, "H", tip="Keep this army from the players, or show it again."),
        army(
            "disband",
            "Disband",
            lambda id_: page.do(RemoveArmy(id_)),
            "Del | Backspace",
            tip="Take this army off the map.",
        ),
    )
    page.add_actions(
        assault(
            "resolve",
            "Roll it",
            lambda id_: page.do(Resolve(id_)),
            "R",
            "This assault, by the faction rules.",
        ),
        assault(
            "to-board",
            "Fight it on the board",
            lambda _: board_link.to_the_board(window, page),
            "Shift+B",
            tip="Make a battle of this assault, and play it out.",
        ),
        Action(
            "bring-back",
            "Campaign/Assault",
            "Bring the result back…",
            lambda: board_link.fetch_result(window, page),
            enabled=lambda: (
                page.editable and (target := page.campaign.targets.get(page.selection)) and target.battle
            ),
            tip="Settle the campaign’s assault with this battle’s result.",
        ),
        assault(
            "call",
            "Call the result…",
            lambda id_: assault_forms.call_assault(page, id_),
            tip="Decide how it turns out yourself.",
        ),
        assault(
            "modifiers",
            "Modifiers…",
            lambda id_: assault_forms.edit_modifiers(page, id_),
            tip="Add bonuses and penalties to this assault’s rolls.",
        ),
        assault(
            "call-off", "Call it off", lambda id_: page.do(CallOff(id_)), tip="The army gives up its target."
        ),
    )


def _add_map_actions(page: CampaignPage) -> None:
    aligner = brushes.CampaignPictureTool(page)

    def lay(path: Path) -> None:
        if map_forms.lay_picture(page, path):
            page.use(aligner)

    def choose_picture() -> None:
        if path := choose_path(page, "Your own map", PICTURES):
            lay(path)

    def dropped(data: QMimeData, at: object) -> bool:
        paths = dropped_paths(data)
        if taken := bool(paths) and (paths[0].suffix.casefold() in SUFFIXES or is_universal_vtt(paths[0])):
            lay(paths[0])
        return taken

    def pictured() -> bool:
        return page.editable and bool(page.campaign.map.picture)

    page.droppers.append(dropped)
    page.add_actions(
        *(
            page.tool_action(paints.__name__, "Map", text, brushes.Brush(page, paints, wide), key, icon, tip)
            for paints, text, key, icon, wide, tip in (
                (
                    brushes.terrain,
                    "Paint terrain",
                    "T",
                    "mdi6.pine-tree",
                    True,
                    "Drag over hexes to change their ground.",
                ),
                (
                    brushes.holdings,
                    "Paint holdings",
                    "O",
                    "mdi6.format-color-fill",
                    True,
                    "Drag over hexes to give them to a faction.",
                ),
                (
                    brushes.places,
                    "Place settlements and forts",
                    "F",
                    "mdi6.castle",
                    False,
                    "Click a hex to build there.",
                ),
                (
                    brushes.ways,
                    "Draw roads and rivers",
                    "W",
                    "mdi6.waves",
                    False,
                    "Drag from hex to hex to join them.",
                ),
            )
        )
    )
    page.add_actions(
        Action(
            "map",
            "Map",
            "Size and hexes…",
            lambda: map_forms.edit_map(page),
            enabled=lambda: page.editable,
            tip="Change how many hexes the map has, and how they lie.",
        ),
        Action(
            "picture",
            "Map",
            "Lay it over your own picture…",
            choose_picture,
            enabled=lambda: page.editable,
            tip="Put your own art under the hexes.",
        ),
        Action(
            "align",
            "Map",
            "Line the picture up",
            lambda: page.use(aligner),
            enabled=pictured,
            tip="Move and scale the picture until it fits the hexes.",
        ),
        Action(
            "no-picture",
            "Map",
            "Remove the picture",
            lambda: page.do(Edit("map", ONLY, {"picture": "", "show_terrain": True})),
            enabled=pictured,
            tip="Take your own art off the map.",
        ),
    )


def _next_army(page: CampaignPage) -> None:
    if banners := page.canvas.view.banners:
        ids = [banner.id for banner in banners]
        banner = banners[(ids.index(page.selection) + 1) % len(ids) if page.selection in ids else 0]
        page.select(banner.id)
        page.canvas.ensure_visible(page.shown.grid.centre(banner.hex))


def _write(page: CampaignPage) -> None:
    form, text = Form(page, "Write in the chronicle"), QLineEdit()
    text.setMinimumWidth(420)
    form.add(page.campaign.date(page.campaign.today), text)
    if form.run() and text.text().strip():
        page.do(Note(text.text()))
