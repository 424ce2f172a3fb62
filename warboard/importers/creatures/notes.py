"""Markdown and plain text, with Obsidian's Fantasy Statblocks in its fences or its front matter."""

import json
import re
from collections.abc import Iterator

from warboard.importers.creatures.creature import Creature, Found, Skipped, Unreadable
from warboard.importers.creatures.data import as_list, read_yaml
from warboard.importers.creatures.lines import is_section
from warboard.importers.creatures.records import Record, has_figures, keyed, read_record
from warboard.importers.creatures.statblocks import NOT_A_BLOCK, read_stat_blocks
from warboard.importers.creatures.values import unmarked

_FENCE = re.compile(r"([ \t>]*)(?:`{3,}|~{3,}) *(.*?)\s*")
# Obsidian allows these where YAML does not: a link in a bare value, and a colon in a one-line description.
_WIKILINK = re.compile(r"!?\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]|,\"\n]{1,200})\]\]")
_LOOSE = re.compile(r"(?m)^( {0,20}(?:- )?desc: {1,9})([^\"'|>{\s][^\n]{0,300}: [^\n]*)$")


def read_note(text: str, title: str = "") -> Iterator[Found]:
    """Markdown or plain text: its `statblock` fences, its written blocks, or else its front matter.

    The title is the file's, which is the only name that an Obsidian note need have.
    """
    lines = text.split("\n")
    if _is_yaml(text) and not re.search(r"(?m)^(?:---|```|~~~)", text):
        yield _read_fence(text, 1, {}, title)
        return
    front, broken = _front_matter(lines)
    heading, depth = title, 0
    fences: list[Found] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if line.startswith("#"):
            marks = len(line) - len(line.lstrip("#"))
            if not is_section(words := unmarked(line).strip("# ")):
                heading, depth = words, marks
                title = words if marks == 1 and line[1:2] == " " else title
            elif marks <= depth and title:  # “Stat Block” beside “Relations”: both are parts of the note
                heading, depth = title, 0
        elif ("```" in line or "~~~" in line) and (fence := _FENCE.fullmatch(line[:200])):
            if fence[2].casefold() not in ("statblock", "yaml"):
                continue
            start = index
            while index < len(lines) and not lines[index].lstrip(" \t>").startswith(("```", "~~~")):
                index += 1
            body = "\n".join(
                row.removeprefix(fence[1]) if row.strip(" >") else "" for row in lines[start:index]
            )
            if fence[2].casefold() == "statblock" or _is_yaml(body):
                lines[start:index] = [""] * (index - start)
                fences.append(_read_fence(body, start, front, heading))
    found = [*fences, *read_stat_blocks("\n".join(lines))]
    named = next((v for key in ("name", "title") if isinstance(v := front.get(key), str)), title)
    # A remark that gives an AC and a CR is listed, but the note is still about its own creature.
    blocks = [one for one in found if isinstance(one, Creature) or one.reason != NOT_A_BLOCK]
    if len(blocks) == 1 and isinstance(one := blocks[0], Creature):
        one.name = one.name or named
        for key in ("cr", "size"):
            if not getattr(one, key) and not one.base and isinstance(front.get(key), str):
                setattr(one, key, front[key])
    if not blocks and has_figures(front):
        found.append(read_record({"name": named or heading} | front, "line 1"))
    elif not blocks and broken:
        found.append(Skipped(title, broken, "line 1"))
    yield from sorted(found, key=lambda one: int(one.where.split()[1]))


def _is_yaml(text: str) -> bool:
    """One creature as Fantasy Statblocks has it, without the fence that says so."""
    keys = re.findall(r'(?m)^"?(name|cr|ac|hp)"?:', text)
    return keys.count("name") == 1 and len(keys) > 2


def _front_matter(lines: list[str]) -> tuple[Record, str]:
    """Takes it out of the lines, where its `ac:` and `hp:` would pass for a block. Also its fault."""
    start = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if lines[start].strip() != "---":
        return {}, ""
    end = next((index for index in range(start + 1, len(lines)) if lines[index].strip() == "---"), start)
    body, front, broken = "\n".join(lines[start + 1 : end]), {}, ""
    try:
        front = _yaml(body, start + 1)
    except Unreadable as error:
        if not _is_yaml(body):
            return {}, ""  # a rule above ordinary text
        broken = str(error)
    lines[start:end] = [""] * (end - start)
    return front, broken


def _read_fence(body: str, line: int, front: Record, heading: str) -> Found:
    where = f"line {line}"
    try:
        record = _yaml(body, line)
    except Unreadable as error:
        name = re.search(r"(?m)^\"?name\"?: *(.+)", body)
        return Skipped(name[1].strip("\"' ")[:60] if name else heading, str(error), where)
    bases = as_list(record.get("monster") or record.get("creature") or record.get("extends") or "")
    recalled = bases[0] if isinstance(bases[0], str) else ""
    if "pathfinder" in str(record.get("layout")).casefold() or str(record.get("level")).startswith(
        "Creature"
    ):
        return Skipped(str(record.get("name", heading))[:60], "it is a Pathfinder block, not a 5e one", where)
    if re.match(r"(?i)(?:spell|item)s?\b", str(record.get("layout"))):
        return Skipped(
            str(record.get("name", heading))[:60], "it is a spell or an item, not a creature", where
        )
    if recalled and front.keys() & {"cr", "ac", "hp"} and recalled == front.get("name", recalled):
        return read_record({"name": recalled} | front | record, where)
    found = read_record({"name": recalled or front.get("name") or heading} | record, where)
    if isinstance(found, Creature):
        found.base, found.is_copy = recalled, bool(recalled)
        if len(bases) > 1:
            found.assumed.append("Of the creatures that it extends, only the first is used.")
        if re.search(r"(?i)bfrpg|basic ?fantasy", str(record.get("layout"))):
            found.speed = found.speed.replace("'", " ft")  # that game's speeds are by the round
        if not found.cr and isinstance(front.get("cr"), str):
            found.cr = front["cr"]
    return found


def _quote(line: re.Match[str]) -> str:
    return line[1] + json.dumps(line[2], ensure_ascii=False)


def _yaml(text: str, offset: int) -> Record:
    data = read_yaml(_LOOSE.sub(_quote, _WIKILINK.sub(r"\1", text)).replace("\xa0", " "), offset)
    if not isinstance(data, dict):
        raise Unreadable("it has no “key: value” lines")
    return keyed(data)
