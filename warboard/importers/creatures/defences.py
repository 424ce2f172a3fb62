"""Resistances, immunities and vulnerabilities, from 5e's words to War-Mode's three lists."""

import re

from warboard.importers.creatures.creature import shown
from warboard.importers.creatures.values import ENERGIES, PHYSICAL, blank, plain
from warboard.model.units import DAMAGE_TYPES

# Other words for a damage type.
ENERGY_OF = {name: name for name in ENERGIES} | {
    word: name
    for name, words in {
        "cold": "ice frost icy",
        "fire": "flame flames fiery",
        "lightning": "lightening electric electrical electricity shock",
        "poison": "poisons poisonous venom",
        "radiant": "holy",
        "thunder": "sonic",
    }.items()
    for word in words.split()
}
_BUT = r"\b(?:except|excepting|but|other than|save|apart from|aside from|excluding|besides)\b"
_ALL = re.compile(
    r"\b(?:all|any|every(?:thing)?)(?: (?:other|damage|dmg|types?|kinds?|forms?|of)\b){0,4}"
    rf"(?:[ ,(]*{_BUT}(?P<but>[^;)]*)|(?=[;,.]|$| ?\(| while| when))"
)
_EXCEPTION = re.compile(rf"{_BUT}[^;)]*|\bnot (?:{'|'.join(ENERGY_OF)})\b")
_MUNDANE = re.compile(
    r"non[- ]*magic|silver|adamantine|mundane|aren't magic|not magic"
    r"|normal weapons|(?:except|but) (?:\w+ )?magic"
)
_UNDERSTOOD = re.compile(
    rf"{'|'.join((*ENERGY_OF, *PHYSICAL))}|physical|bps|weapon|attack|magical|{_MUNDANE.pattern}"
    r"|blind|charm|deaf|exhaust|fright|fear|grappl|incapac|invisib|paraly|petrif"
    r"|prone|restrain|stun|unconsc|sleep|disease"
)
_KEY_OF = {"res": "resistant", "imm": "immune", "vul": "vulnerable", "wea": "vulnerable"}
_KIND = (
    r"\b(resist(?:s|ant|ances?)?|immun(?:e|ity|ities)|vulnerab(?:le|ility|ilities)|weak(?:ness(?:es)?)?)\b"
)
_LABEL = re.compile(
    rf"(?:\b(?:but|and) )?(\bnot? |n't )?(?:damage |condition )?{_KIND}(?: to\b| against\b)?:?"
)
_LABEL_AFTER = re.compile(rf"(?:^|(?<=[,;]))([a-z ]{{1,40}}?) \(?{_KIND}\)?(?=[,;.]|$)")
_ASIDE = re.compile(rf"\(([^()]{{0,60}}{_KIND}[^()]{{1,99}})\)")


def sort_defences(resistant: str, immune: str, vulnerable: str, conditions: str) -> dict[str, str]:
    """Each field's own words, where one runs on into another: “cold, but vulnerable to fire”."""
    fields = {"resistant": resistant, "immune": immune, "vulnerable": vulnerable, "conditions": conditions}
    found: dict[str, list[str]] = {key: [] for key in fields}
    for key, written in fields.items():
        text = plain(written[:1000]).casefold()
        if not text or not any(start in text for start in _KEY_OF):
            found[key].append(text)
            continue
        # A label in brackets or after its damage type governs nothing further on.
        runs = [aside[1] for aside in _ASIDE.finditer(text)]
        text = _ASIDE.sub("", text)
        runs += [f"{kind} {words}" for words, kind in _LABEL_AFTER.findall(text)]
        for run in (_LABEL_AFTER.sub("", text), *runs):
            own, *rest = _LABEL.split(run)
            found[key].append(own)
            for denied, kind, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
                if not denied:
                    found[_KEY_OF[kind[:3]]].append(words)
    return {key: "; ".join(filter(None, (run.strip(" ,;.|") for run in runs))) for key, runs in found.items()}


def read_defences(
    resistant: str, immune: str, vulnerable: str, assumed: list[str]
) -> dict[str, tuple[str, ...]]:
    """War-Mode has one physical type, which stands for most of 5e's three. The words are in lower case."""
    found: dict[str, set[str]] = {"resistant": set(), "immune": set(), "vulnerable": set()}
    for key, written in zip(found, (resistant, immune, vulnerable), strict=True):
        if blank(written):
            continue
        text = re.sub(r"\bb ?[/,] ?[ps] ?[/,] ?[ps]\b", "physical", written)
        if sometimes := re.search(r"\b(?:while|when|unless)\b[^;,)]*", text):
            assumed.append(f"Being {key} {shown(sometimes[0])} is taken to hold always.")
        if everything := _ALL.search(text):
            but = everything["but"] or ""
            found[key] |= set(ENERGIES) - _energies(but)
            if not re.search("physical|weapon", but) and sum(name in but for name in PHYSICAL) < 2:
                found[key].add("physical")
            elif re.search("magic|silver|adamantine", but):
                found["resistant" if key == "immune" else key].add("physical")
            text = text.replace(everything[0], "")
        mundane = bool(_MUNDANE.search(text))
        text = _EXCEPTION.sub("", text)
        found[key] |= _energies(text)
        if physical := _physical(key, text, mundane, assumed):
            found[physical].add("physical")
        items = re.split(r"[,;]| and ", re.sub(r"\([^)]*\)?|\b(?:while|when|unless)\b[^;,]*", "", text))
        if odd := [item.strip() for item in items if not blank(item) and not _UNDERSTOOD.search(item)]:
            assumed.append(f"Being {key} to {shown(', '.join(odd))} is left out: it is not a damage type.")
    found["resistant"] -= found["immune"]
    return {key: tuple(name for name in DAMAGE_TYPES if name in names) for key, names in found.items()}


def is_fearless(immunities: str) -> bool:
    text = immunities.casefold()
    spared = re.search(rf"\ball conditions(?![ ,(]*{_BUT}[^;]*(?:fright|fear))", text)
    return bool(spared or re.search(r"fright|\bfear", _EXCEPTION.sub("", text)))


def _energies(text: str) -> set[str]:
    return {
        ENERGY_OF[word] for word in re.findall(r"[a-z]+", text.replace("cold iron", "")) if word in ENERGY_OF
    }


def _physical(key: str, text: str, mundane: bool, assumed: list[str]) -> str:
    """The list that physical damage belongs in, if any."""
    words = set(re.findall(r"[a-z]+", text))
    some = [name for name in PHYSICAL if name in words]
    if len(some) == 1 and "physical" not in words:
        assumed.append(f"Being {key} to {some[0]} alone is left out: War-Mode has one physical type.")
    elif key == "vulnerable" and (
        re.search("from magic", text) if some and not mundane else "silver" in text
    ):
        assumed.append("Being vulnerable to magic or silver weapons alone is left out.")
    elif some or words & {"physical", "bps"} or (mundane and re.search("weapon|attack|non", text)):
        if mundane and key == "immune":
            assumed.append("Immunity to nonmagical weapons counts as resistance to physical damage.")
            return "resistant"
        return key
    return ""
