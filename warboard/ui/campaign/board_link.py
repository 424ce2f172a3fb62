"""Between the two pages: an assault goes to the board, and results and survivors come back."""

from collections import Counter
from typing import get_args

from PySide6.QtWidgets import QLineEdit

from warboard import files
from warboard.campaign import board as bridge
from warboard.campaign import rosters
from warboard.campaign.editing import AddArmy
from warboard.campaign.game import War
from warboard.campaign.model import MAX_MEN
from warboard.campaign.survivors import heads_left, survivors, veterans_name
from warboard.campaign.turn import Command
from warboard.document import Document
from warboard.files.stock import stock
from warboard.model import Battle
from warboard.timeline import Batch, Edit, Refused
from warboard.ui.battle.board import Board
from warboard.ui.campaign.assault_forms import OutcomeChoice
from warboard.ui.campaign.forms import CheckedForm, ThingForm, hex_on
from warboard.ui.campaign.map_forms import new_campaign
from warboard.ui.campaign.number_box import NumberBox
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.shell.window import Window
from warboard.ui.widgets.choosing import OWN_FILES, choose_path
from warboard.ui.widgets.common import ask, choice, label, row

_OPEN, _START = "Open one…", "Start a new one…"


def open_board(window: Window) -> Board | None:
    """The board, if a battle is open on it."""
    board = window.pages.get("battle")
    return board if isinstance(board, Board) and board.is_open else None


def open_campaign(window: Window) -> CampaignPage | None:
    """The campaign's page, if one is open on it."""
    page = window.pages.get("campaign")
    return page if isinstance(page, CampaignPage) and page.is_open else None


def start_campaign(window: Window) -> None:
    """Ask for a new campaign's name and map, and show it."""
    if campaign := new_campaign(window):
        window.show_document(Document(War(campaign)))


def to_the_board(window: Window, page: CampaignPage) -> None:
    """Make the selected assault's battle or, if it is on the board already, go to it."""
    campaign, army, board = page.campaign, page.campaign.armies[page.selection], open_board(window)
    name = bridge.assault_name(campaign, army)
    try:
        if board and board.battle.header.assault == name:
            window.show_page(board)
        elif not window.show_unsaved(bridge.battle_for(campaign, army, stock())):
            window.show_page(page)
            return
    except Refused as refusal:
        page.say(str(refusal), at_cursor=False)
        return
    if campaign.targets[army.id].battle != name:
        page.do(bridge.ToTheBoard(army.id))


def fetch_result(window: Window, page: CampaignPage) -> None:
    """From the campaign: the battle is the one on the board, or a saved one."""
    board, name = open_board(window), page.campaign.targets[page.selection].battle
    if board and board.battle.header.assault == name:
        _confirm(window, page, board.battle)
    elif path := choose_path(window, "Open the battle that settles it", OWN_FILES):
        try:
            _confirm(window, page, files.load(path).battle)
        except files.BadFile as bad:
            ask(page, "Not opened", str(bad)[:1500], alarm=True)


def awaits_result(window: Window, board: Board) -> bool:
    """Whether the battle settles an assault that is still open, or whose campaign is not."""
    name, page = board.is_open and board.battle.header.assault, open_campaign(window)
    if not (name and page):
        return bool(name)
    campaign = page.campaign
    return any(bridge.assault_name(campaign, campaign.armies[id_]) == name for id_ in campaign.targets)


def send_result(window: Window, board: Board) -> None:
    """From the board: settle the campaign's assault by this battle."""
    if page := _campaign_for(window, board):
        _confirm(window, page, board.battle)


def _confirm(window: Window, page: CampaignPage, battle: Battle) -> None:
    campaign = page.campaign
    try:
        army, result = bridge.army_for(campaign, battle), bridge.result_of(campaign, battle)
    except Refused as refusal:
        ask(window, "The result", str(refusal))
        return
    form = CheckedForm(window, "Bring the result back", "Bring it back")
    form.add("", label(battle.header.name, "heading"))
    if not battle.header.over:
        form.add("", label("The battle is not over, so the hex goes to the side that is less hurt.", "dim"))
    form.add("Result", outcomes := OutcomeChoice(result.outcome))
    rows = []
    for toll in result.tolls:
        hurt = campaign.armies[toll.army]
        lost = NumberBox(toll.lost, 0, hurt.men, f" lost of {hurt.men:,}")
        fates = get_args(bridge.CommanderFate)
        fate = choice(((f"{hurt.commander} is {fate}", fate) for fate in fates), toll.commander)
        lost.setAccessibleName(f"{hurt.name}’s losses")
        fate.setAccessibleName(f"The fate of {hurt.name}’s commander")
        form.add(hurt.name, row(lost, fate))
        fate.setVisible(bool(hurt.leader))
        rows.append((toll, lost, fate))
    if form.submit():
        tolls = tuple(
            toll._replace(lost=lost.value(), commander=fate.currentData()) for toll, lost, fate in rows
        )
        page.scrub(page.history.head)
        window.show_page(page)
        page.do(bridge.BringBack(army.id, bridge.BoardResult(outcomes.outcome(), tolls)))


def carry_survivors(window: Window, board: Board) -> None:
    """A side's survivors become a campaign army, or join one."""
    page, battle = _campaign_for(window, board), board.battle
    if not page:
        return
    campaign = page.campaign
    sheet = ThingForm(window, "Carry survivors to the campaign", campaign.header, "Carry them")
    heads = Counter[str]()
    for unit in battle.units.values():
        heads[unit.side] += heads_left(battle, unit)
    likely = max(battle.sides.values(), key=lambda s: (heads[s.id] > 0, s.players, heads[s.id]), default=None)
    side = choice(
        ((f"{s.name}: {heads[s.id]:,} left", s.id) for s in battle.sides.values()), likely and likely.id
    )
    into = choice([("Form a new army", ""), *((f"Join {army.name}", army.id) for army in campaign.afield())])
    faction = choice((f.name, f.id) for f in campaign.factions.values())
    name, hex_ = QLineEdit(veterans_name(battle)), QLineEdit()

    def follow_faction() -> None:
        chosen = campaign.factions.get(faction.currentData())
        held = (h.id for h in campaign.hexes.values() if chosen and h.holder == chosen.id)
        hex_.setText((chosen and chosen.home) or next(held, "0101"))

    def follow_side() -> None:
        if chosen := battle.sides.get(side.currentData()):
            likeness = [
                (f.id == chosen.id or f.name == chosen.name, f.players == chosen.players)
                for f in campaign.factions.values()
            ]
            faction.setCurrentIndex(likeness.index(max(likeness)) if likeness else -1)

    def follow_choice() -> None:
        for field in (faction, name, hex_):
            field.setEnabled(not into.currentData())

    def act() -> None:
        army, keep = survivors(campaign, battle, side.currentData())
        command: Command
        if host := campaign.armies.get(into.currentData()):
            roster = rosters.joined(host.roster, army.roster)
            command = Edit("armies", host.id, {"men": min(MAX_MEN, host.men + army.men), "roster": roster})
        else:
            place = {"faction": faction.currentData(), "hex": hex_on(campaign.grid, hex_.text())}
            command = AddArmy(army.copy(name=name.text().strip() or army.name, **place))
        page.war.do(Batch("Carry survivors in", (keep, command)))
        window.show_page(page)
        page.select(host.id if host else next(reversed(campaign.armies)))

    faction.currentIndexChanged.connect(follow_faction)
    into.currentIndexChanged.connect(follow_choice)
    side.currentIndexChanged.connect(follow_side)
    follow_side()
    follow_faction()
    for title, field in (
        ("Survivors of", side),
        ("They", into),
        ("Faction", faction),
        ("Name", name),
        ("Hex", hex_),
    ):
        sheet.add(title, field)
    if battle.header.assault:
        sheet.add("", label("These would be extra: bringing the result back counts them already.", "dim"))
    sheet.submit(act)


def _campaign_for(window: Window, board: Board) -> CampaignPage | None:
    """The open campaign or, with none, one that the GM now opens or starts."""
    if page := open_campaign(window):
        return page
    # A result belongs to a campaign that exists already.
    answer = _OPEN
    if not board.battle.header.assault:
        answer = ask(board, "Campaign", "No campaign is open.", _OPEN, _START, "Cancel")
    if answer == _START:
        start_campaign(window)
    elif answer == _OPEN and (path := choose_path(window, "Open the campaign", OWN_FILES)):
        try:
            files.read(path, "campaign")
        except files.BadFile as bad:
            ask(board, "Not opened", str(bad)[:1500], alarm=True)
        else:
            window.open(path)
    return open_campaign(window)
