"""Creatures as keyed data: Obsidian's Fantasy Statblocks, 5etools' JSON and JSON of the same spirit."""

import json
import re
from collections.abc import Iterator
from typing import Any

from warboard.files import BadFile
from warboard.files.nodes import Node, compose
from warboard.importers.creatures.creature import MAX_DEPTH, Creature, Found, Skipped, Unreadable, shown
from warboard.importers.creatures.features import split_features
from warboard.importers.creatures.lines import is_section
from warboard.importers.creatures.statblocks import NOT_A_BLOCK, read_stat_blocks
from warboard.importers.creatures.values import blank, plain, unmarked

Record = dict[str, Any]

_KEYS = {
    "size": ("size", "meta"),
    "type": ("creaturetype", "type", "meta"),
    "ac": ("ac", "armorclass", "armourclass"),
    "hp": ("hp", "hitpoints"),
    "hd": ("hitdice", "hd"),
    "level": ("level",),
    "cr": ("cr", "challengerating", "challenge"),
    "speed": ("speed",),
    "senses": ("senses",),
    "resistant": ("resist", "damageresistances", "resistances"),
    "immune": ("immune", "damageimmunities", "immunities"),
    "vulnerable": ("vulnerable", "damagevulnerabilities", "vulnerabilities"),
    "conditions": ("conditionimmune", "conditionimmunities"),
}
_FEATURES = (
    *("trait", "traits", "specialabilities", "action", "actions", "bonus", "bonusactions"),
    *("reaction", "reactions", "legendary", "legendaryactions"),
)
_BODIES = ("entries", "desc", "description", "text", "content")
_LISTS = ("monster", "monsters", "creatures", "results", "data", "bestiary")
_ATTACKS = {"m": "Melee", "r": "Ranged"}
_FENCE = re.compile(r"([ \t>]*)(?:`{3,}|~{3,}) *(.*?)\s*")
# Obsidian allows these where YAML does not: a link in a bare value, and a colon in a one-line description.
_WIKILINK = re.compile(r"!?\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]|,\"\n]{1,200})\]\]")
_LOOSE = re.compile(r"(?m)^( {0,20}(?:- )?desc: {1,9})([^\"'|>{\s][^\n]{0,300}: [^\n]*)$")
_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,500})\}")


def read_json(text: str) -> Iterator[Found]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(f"this is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise Unreadable("its JSON is nested too deeply, or holds a number too long to be one") from None
    listed = data
    if isinstance(data, dict):
        keyed = _keyed(data)
        lists = [keyed[key] for key in _LISTS if isinstance(keyed.get(key), list)]
        listed = lists[0] if lists else [data] if "name" in keyed else None
        if (
            listed is None
            and data
            and all(isinstance(one, dict) and _has_figures(one) for one in data.values())
        ):
            listed = [one if "name" in _keyed(one) else {"name": key} | one for key, one in data.items()]
    if not isinstance(listed, list):
        raise Unreadable("it is JSON, but has no “monster” list")
    records = [_keyed(item) if isinstance(item, dict) else None for item in listed]
    by_name: dict[str, list[Record]] = {}
    for named in filter(None, records):
        if isinstance(name := named.get("name"), str):
            by_name.setdefault(name.casefold(), []).append(named)
    for number, record in enumerate(records, 1):
        where = f"monster {number}"
        if record is None:
            yield Skipped("", "it is not an object with a name and a CR", where)
        else:
            yield _read(record, where, by_name)


def read_note(text: str, title: str = "") -> Iterator[Found]:
    """Markdown or plain text: its `statblock` fences, its written blocks, or else its front matter.

    The title is the file's, which is the only name that an Obsidian note need have.
    """
    lines = text.split("\n")
    if _is_yaml(text) and not re.search(r"(?m)^(?:---|```|~~~)", text):
        yield _read_fence(text, 1, {}, title)
        return
    front, broken = _front_matter(lines)
    heading = title
    fences: list[Found] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if line.startswith("#"):
            if not is_section(words := unmarked(line).strip("# ")):
                heading = words
                title = words if line.startswith("# ") else title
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
    if not blocks and _has_figures(front):
        found.append(_read({"name": named or heading} | front, "line 1", {}))
    elif not blocks and broken:
        found.append(Skipped(title, broken, "line 1"))
    yield from sorted(found, key=lambda one: int(one.where.split()[1]))


def _has_figures(record: Record) -> bool:
    return any(key in _KEYS[field] for key in _keyed(record) for field in ("cr", "ac", "hp", "hd"))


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
    recalled = str(record.get("monster") or record.get("creature") or record.get("extends") or "")
    if "pathfinder" in str(record.get("layout")).casefold() or str(record.get("level")).startswith(
        "Creature"
    ):
        return Skipped(str(record.get("name", heading))[:60], "it is a Pathfinder block, not a 5e one", where)
    if re.match(r"(?i)(?:spell|item)s?\b", str(record.get("layout"))):
        return Skipped(
            str(record.get("name", heading))[:60], "it is a spell or an item, not a creature", where
        )
    if recalled and front.keys() & {"cr", "ac", "hp"} and recalled == front.get("name", recalled):
        return _read({"name": recalled} | front | record, where, {})
    found = _read({"name": recalled or front.get("name") or heading} | record, where, {})
    if isinstance(found, Creature):
        found.base = recalled
        if not found.cr and isinstance(front.get("cr"), str):
            found.cr = front["cr"]
    return found


def _quote(line: re.Match[str]) -> str:
    return line[1] + json.dumps(line[2], ensure_ascii=False)


def _yaml(text: str, offset: int) -> Record:
    """Every scalar stays text, so that `1/4`, `no` and `010` reach the readers as they were typed."""
    text = _LOOSE.sub(_quote, _WIKILINK.sub(r"\1", text))
    try:
        data = _plain(compose(text.replace("\xa0", " ").encode(errors="replace"), "")[0])
    except BadFile as error:
        line, cause = error.problems[0]
        raise Unreadable(f"at line {offset + line}, {cause[0].lower()}{cause[1:].rstrip('.')}") from None
    if not isinstance(data, dict):
        raise Unreadable("it has no “key: value” lines")
    return _keyed(data)


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {item.key: _plain(item) for item in node.value.values()}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def _keyed(data: dict[Any, Any]) -> Record:
    return {re.sub(r"[^a-z]", "", str(key).casefold()): value for key, value in data.items()}


def _read(record: Record, where: str, by_name: dict[str, list[Record]]) -> Found:
    name = record.get("name")
    creature = Creature(where=where)
    try:
        creature.name = _text(name)
        record, creature.base = _resolve(record, by_name, creature.assumed)
        for field, keys in _KEYS.items():
            value = next((record[key] for key in keys if record.get(key) not in (None, "")), None)
            setattr(creature, field, _speed(value) if field == "speed" else _text(_own(value, field)))
        creature.features = list(_features(record))
    except Unreadable as error:
        return Skipped(creature.name, str(error), where)
    if blank(creature.level) or not creature.level.isdecimal():
        creature.level = ""
    return creature


def _resolve(record: Record, by_name: dict[str, list[Record]], assumed: list[str]) -> tuple[Record, str]:
    """A 5etools `_copy` filled in from the same file; failing that, the name to look for in the library."""
    chain = [record]
    base = ""
    while isinstance(copy := chain[-1].get("copy"), dict):
        name = _text(copy.get("name"))
        others = [r for r in by_name.get(name.casefold(), ())[:9] if all(r is not seen for seen in chain)]
        if not others or len(chain) > MAX_DEPTH:
            base = name
            break
        chain.append(next((r for r in others if r.get("source") == copy.get("source")), others[0]))
        assumed.append(f"It is a copy of {shown(name)}, with its own changes.")
    merged: Record = {}
    for link in reversed(chain):
        merged |= link
        copy = link.get("copy")
        changes = copy.get("_mod") if isinstance(copy, dict) else None
        for key, edits in changes.items() if isinstance(changes, dict) else ():
            for edit in _listed(edits):
                if edit == "remove":
                    merged.pop(key.casefold(), None)
                elif isinstance(edit, dict) and key in (*_FEATURES, "spellcasting", "resist", "immune"):
                    gone = _listed(edit.get("names") or edit.get("replace"))
                    kept = [
                        f
                        for f in _listed(merged.get(key))
                        if not isinstance(f, dict) or f.get("name") not in gone
                    ]
                    merged[key] = kept + _listed(edit.get("items"))
    return merged, base


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _own(value: Any, field: str) -> Any:
    """A field's plain value, without those for a lair, a coven or a spell."""
    if field == "ac" and isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict) and field in ("ac", "cr", "type"):
        return next((value[key] for key in (field, "value", "special", "name") if key in value), None)
    if isinstance(value, dict) and field == "senses":
        return [key for key, feet in value.items() if feet]
    if isinstance(value, dict) and field == "hp":
        return f"{_text(value.get('average'))} ({_text(value.get('formula'))})"
    return value


def _speed(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_speed(part) if isinstance(part, dict) else _text(part) for part in value)
    if not isinstance(value, dict):
        return _text(value)
    value, modes = _keyed(value), []
    for mode in ("walk", "fly", "climb", "swim", "burrow"):
        feet = value.get(mode)
        feet = value.get("walk") if feet is True else feet
        if feet is not None and feet is not False:
            modes.append(f"{mode} {_text(feet.get('number') if isinstance(feet, dict) else feet)}")
    return ", ".join(modes)


def _features(record: Record) -> Iterator[tuple[str, str]]:
    for key in _FEATURES:
        value = record.get(key)
        if isinstance(value, dict) and "name" not in value:
            value = [[name, text] for name, text in value.items()]
        elif isinstance(value, str):
            yield from split_features(value)
            continue
        for item in _listed(value):
            if isinstance(item, dict) and "name" in item:
                yield _text(item["name"]), _text(next((item[key] for key in _BODIES if item.get(key)), ""))
                # 5etools lists a metallic dragon's breaths inside one action.
                for entry in _listed(item.get("entries")):
                    for part in _listed(entry.get("items")) if isinstance(entry, dict) else ():
                        if isinstance(part, dict) and "name" in part:
                            yield _text(part["name"]), _text(part.get("entry") or part.get("entries"))
            elif isinstance(item, list | dict) and item:
                first, *rest = item if isinstance(item, list) else next(iter(item.items()))
                yield _text(first), _text(rest)
            else:
                name, _, text = _text(item).partition(".")
                yield name, text
    for key in ("spellcasting", "spells"):
        if text := _text(record.get(key)):
            yield "Spellcasting", text


def _text(value: Any, depth: int = 0) -> str:
    """Anything as a stat block would print it, lists with commas between."""
    if depth > MAX_DEPTH:
        raise Unreadable(f"it is nested more than {MAX_DEPTH} deep")
    if isinstance(value, dict):
        value = [] if value.get("type") == "list" and _named_items(value) else list(value.values())
    if isinstance(value, list):
        return ", ".join(text for item in value if (text := _text(item, depth + 1)))
    if value is None or isinstance(value, bool):
        return ""
    text = plain(str(value))
    for _ in range(3 if "{@" in text else 0):  # tags nest
        text = _TAG.sub(_untag, text)
    return unmarked(text).strip()


def _named_items(entry: Record) -> bool:
    return all(isinstance(item, dict) and "name" in item for item in _listed(entry.get("items")))


def _untag(tag: re.Match[str]) -> str:
    kind, body = tag[1], tag[2].split("|")[0]
    if kind in ("atk", "atkr"):
        ways = dict.fromkeys(_ATTACKS.get(part.strip()[:1], "Melee") for part in body.split(","))
        return f"{' or '.join(ways)} Attack:"
    signed = body if body.startswith(("+", "-")) else f"+{body}"
    said = {
        "hit": signed,
        "h": "Hit: ",
        "dc": f"DC {body}",
        "recharge": "(Recharge)",
        "actSave": "Saving Throw:",
    }
    return said.get(kind, body)
