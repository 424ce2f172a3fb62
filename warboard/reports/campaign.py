"""A campaign's chronicle as Markdown."""

from itertools import groupby
from urllib.parse import quote

from warboard.campaign import chronicle
from warboard.campaign.model import Campaign, News
from warboard.campaign.view import view_of
from warboard.reports.markdown import escaped
from warboard.timeline import Entry


def chronicle_markdown(world: Campaign, entries: list[Entry[News]], gm: bool, picture: str = "") -> str:
    view = view_of(world, gm)
    lines = [f"# {escaped(view.name)}", "", f"The chronicle to {escaped(view.date)}.", ""]
    lines += [f"![The map]({quote(picture)})", ""] if picture else []
    for day, told in groupby(chronicle.known(world, entries, gm), key=lambda passage: passage.day):
        lines += [f"## {escaped(world.date(day))}", ""]
        for first, *rest in (passage.lines for passage in told):
            lines.append(f"- {escaped(first.text)}")
            for news in rest:
                text = escaped(chronicle.roll_text(news) if news.kind == "roll" else news.text)
                lines.append(f"  - **{text}**" if news.kind == "result" else f"  - {text}")
        lines.append("")
    lines += ["## The armies", "", "| Army | Faction | Hex | Numbers |", "|---|---|---|--:|"]
    for army in view.banners:
        men = "?" if army.men is None else f"{army.men:,}"
        faction, place = view.country.factions[army.faction].name, world.hex(army.hex).place
        lines.append(f"| {escaped(army.name)} | {escaped(faction)} | {escaped(place)} | {men} |")
    return "\n".join(lines) + "\n"
