"""What a creature's traits and actions mean for a battle: attacks, breaths, spells and tags."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from warboard.geometry.cells import CELL, range_in_cells
from warboard.importers.values import ENERGIES, PHYSICAL, listed, plain, unmarked
from warboard.model import Spell, slug
from warboard.rules.ratings import THROWN_RANGE, spell_traits

_TYPE = "|".join((*PHYSICAL, *ENERGIES))
_FEET = r"[- ]*(?:foot|feet|ft\.?|')[- ]*"
_ATTACK = re.compile(
    r"(?P<way>melee|ranged)(?P<both> ?(?:or|/) ?(?:melee|ranged))? ?(?:weapon|spell)? ?"
    r"(?:attack(?: ?roll)? ?[:.,]? ?|: ?(?=[-+]))\+? ?(?P<bonus>-?\d{1,2})"
    r"|(?P<bare>[-+]\d{1,2})(?: to hit)?(?=[,;] (?:reach|range):? \d)"
)
_DAMAGE = re.compile(rf"(?:\d|\)) ?({_TYPE})")
_UNTYPED = re.compile(r"hit[:.,]? ?(?:\d{1,3} ?\()?\d{1,2}d\d")
_CONE = re.compile(rf"(\d{{1,3}}){_FEET}(?:long[- ])?cone|\bcone (?:that is |of )?\(?(\d{{1,3}}){_FEET}")
_LINES = (
    re.compile(
        rf"(?P<long>\d{{1,3}}){_FEET}(?:long|by),? ?(?:and )?(?P<wide>\d{{1,2}}){_FEET}(?:wide )?line"
    ),
    re.compile(rf"(?P<wide>\d{{1,3}})[- ]*(?:by|x|×)[- ]*(?P<long>\d{{1,3}}){_FEET}line"),
    re.compile(rf"(?P<wide>\d{{1,2}}){_FEET}wide,? ?(?P<long>\d{{1,3}}){_FEET}(?:long )?line"),
    re.compile(rf"line[a-z ]{{0,30}}(?P<long>\d{{1,3}}){_FEET}long(?: and (?P<wide>\d{{1,2}}))?"),
    re.compile(rf"line[a-z ]{{0,30}}(?P<wide>\d{{1,2}}){_FEET}wide and (?P<long>\d{{1,3}})"),
    re.compile(rf"(?P<long>\d{{1,3}}){_FEET}(?:long )?line(?:[a-z ]{{0,12}}(?P<wide>\d{{1,2}}){_FEET}wide)?"),
)
_BURST = re.compile(rf"(\d{{1,3}}){_FEET}(radius|cube|sphere)")
_AROUND_POINT = re.compile(rf"within (\d{{1,3}}){_FEET}(of) that point")
_WITHIN = re.compile(rf"within ?(\d{{1,4}}){_FEET}")
_CASTING = re.compile(r"spell ?casting|pact magic|\bspells\b")
_HEALING = re.compile(r"cure wounds|healing word|healing touch|prayer of healing|lay on hands")
_NAMED = (
    ("pack-tactics", re.compile(r"pack ?tactics")),
    ("siege", re.compile(r"siege ?monster")),
    ("evasion", re.compile(r"^evasion")),
    ("leader", re.compile(r"^leadership")),
)
_CHARGE = re.compile(r"(?:\w+ )?(?:charge|pounce)\b")
_AS_DATA = re.compile(r"""["']name["']: ?["']([^\n{}]{1,90}?)["'], ?["']desc\w{0,7}["']: ?["']""")
_HEADWORDS = re.compile(
    r"(?:^|(?<=[.\n]))\s{0,9}"
    r"([A-Z][\w'-]{1,30}(?: (?:[A-Z][\w'-]{1,30}|of|the|and)){0,5}(?: \([^)]{0,60}\))?)\. "
)
_SMITES = {
    "sacred flame": "radiant",
    "guiding bolt": "radiant",
    "fire bolt": "fire",
    "produce flame": "fire",
    "ray of frost": "cold",
    "chill touch": "necrotic",
}


class Attack(NamedTuple):
    melee: bool
    to_hit: int
    reach: int  # feet
    range: int  # its long range in feet; 0 for none
    thrown: bool
    unmeasured: bool  # it shoots, but gives no range
    damage: str  # empty for one that only entangles


@dataclass(slots=True)
class Powers:
    to_hit: int | None = None
    traits: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    range: float = 0
    damage: str = "physical"
    smite: str = "force"
    assumed: list[str] = field(default_factory=list)


def read_powers(features: list[tuple[str, str]], known: Mapping[str, Spell]) -> Powers:
    """`known` are the library's spells, which a creature's own list may name."""
    powers = Powers()
    folded = [(name.casefold(), " ".join(text.casefold().split())) for name, text in features]
    whole = " ".join(f"{name}. {text}" for name, text in folded)
    _arm(powers, _attacks(whole))
    if re.search(r"(?:magic|legendary) ?resistances?(?: ?[.(:]|$)", whole):
        powers.traits.append("magic-resistance")
    powers.tags += [tag for tag, pattern in _NAMED if any(pattern.search(name) for name, _ in folded)]
    charges = any(_CHARGE.match(name) and (not text or "straight" in text) for name, text in folded)
    if charges or re.search(r"moved \d+\+ feet straight", whole):
        powers.tags.append("charge")
    for (name, _), (_, text) in zip(features, folded, strict=True):
        if spell := _area(name, text, known):
            powers.spells.append(spell)
        elif (spell := known.get(slug(_title(name)))) and not spell.breath and len(text) > 60:
            powers.spells.append(spell)  # an action that is a spell in all but name, as a golem's Slow is
        elif re.search(r"(?i)\bbreath\b(?! weapons)", name) and _CONE.search(text):
            powers.assumed.append(f"{_title(name)} is left out: War-Mode has no such effect.")
        elif re.search(r"(?i)\bbreath \(recharge", name) and _DAMAGE.search(text):
            powers.assumed.append(f"{_title(name)} is left out: it gives no cone, line or burst.")
        elif re.match(r"(?i)regeneration\b", name):
            powers.assumed.append("Regeneration is left out: War-Mode has none.")
    lists = " ".join(f"{name}, {text}" for name, text in folded if _CASTING.search(name) or "cast" in text)
    if any(_CASTING.search(name) for name, _ in folded) or re.search(r"spell ?save ?dc ?\d", whole):
        powers.traits.append("caster")
        powers.smite = next((damage for name, damage in _SMITES.items() if name in lists), "force")
    powers.spells += _named_spells(lists, known)
    if _HEALING.search(whole):
        powers.tags.append("medic")
    powers.spells = list({spell.id: spell for spell in powers.spells}.values())
    powers.traits += spell_traits(spell for spell in powers.spells if spell.effect != "fear")
    return powers


def split_features(text: str) -> list[tuple[str, str]]:
    """A run of names (“Pack Tactics, Keen Smell”), of whole traits, or of either as data."""
    text = _AS_DATA.sub(r"\n\1. ", text.replace("</p>", "\n"))
    text = re.sub(" +", " ", unmarked(plain(text)))
    if ". " not in text:
        return [(name, "") for name in listed(text)]
    parts = _HEADWORDS.split(text)
    return [("", parts[0]), *zip(parts[1::2], parts[2::2], strict=True)]


def range_of(feet: float) -> float:
    """A 5e long range in yards, to the nearest cell."""
    return range_in_cells(feet / 3) * CELL


def _attacks(text: str) -> list[Attack]:
    found = list(_ATTACK.finditer(text))
    attacks = []
    for one, end in zip(found, [*(other.start() for other in found[1:]), len(text)], strict=False):
        line = text[one.end() : min(end, one.end() + 200)]
        reach = re.search(r"reach:? ?(\d{1,3})", line)
        shot = re.search(r"ranged?:? ?\(?(\d{1,4})(?: ?(?:ft\.?|feet|'))?(?: ?/ ?([\d,]{1,5}))?", line)
        damage = _DAMAGE.search(line)
        melee = one["way"] == "melee" or bool(one["both"] or (one["bare"] and reach))
        ranged = one["way"] == "ranged" or bool(one["both"] or (one["bare"] and shot))
        feet = int((shot[2] or shot[1]).replace(",", "") or 0) if shot else 60
        attacks.append(
            Attack(
                melee=melee,
                to_hit=int(one["bonus"] or one["bare"]),
                reach=int(reach[1]) if reach else 5,
                range=feet if ranged else 0,
                thrown=not shot or feet <= (60 if shot[2] else 30) or bool(melee and shot[2]),
                unmeasured=ranged and not shot,
                damage=damage[1] if damage else "bludgeoning" if _UNTYPED.search(line) else "",
            )
        )
    return attacks


def _arm(powers: Powers, attacks: list[Attack]) -> None:
    powers.to_hit = max((attack.to_hit for attack in attacks), default=None)
    attacks = [attack for attack in attacks if attack.damage]
    if real := [attack.range for attack in attacks if attack.range and not attack.thrown]:
        powers.traits.append("ranged")
        powers.range = range_of(max(real))
    elif any(attack.range for attack in attacks):
        powers.traits.append("harassing")
        powers.range = THROWN_RANGE
        if any(attack.unmeasured for attack in attacks):
            powers.assumed.append("A ranged attack gives no range, so it is taken for a thrown one.")
    if any(attack.melee and attack.reach >= 10 for attack in attacks):
        powers.tags.append("reach")
    dealt = Counter(attack.damage for attack in attacks)
    if dealt and not any(name in dealt for name in PHYSICAL):
        powers.damage = dealt.most_common(1)[0][0]


def _area(name: str, text: str, known: Mapping[str, Spell]) -> Spell | None:
    """A breath, a blast or a frightful presence, as a spell named for its shape."""
    text, title = text[:1500], _title(name)
    if not title or _CASTING.search(name.casefold()) or not re.search(r"sav(?:ing|e)|dc ?\d", text):
        return None
    if re.match(r"(?i)frightful presence|horrifying visage", name) and "casts" not in text:
        size = int(far[1]) if (far := _WITHIN.search(text)) else 60
        title = f"{title} ({size}-ft cone)"
        return Spell(id=slug(title), name=title, effect="fear", shape="cone", size=size, uses=1)
    hurt = re.search(rf"(?:\d|\)) ?({_TYPE}) ?damage", text)
    spell = _shaped(text)
    if not spell or not spell.size or re.search(r"\bdies\b", text[:80]):
        return None
    if not hurt and not re.search(r"(?i)petrif.*breath", name):
        return None
    spell.damage = "force" if not hurt else "physical" if hurt[1] in PHYSICAL else hurt[1]
    daily = re.search(r"(?i)(\d{1,2}) ?/ ?day", name)
    spell.uses = int(daily[1]) if daily else 1 if "rest" in name.casefold().partition("(")[2] else None
    spell.breath = True
    if (twin := known.get(slug(title))) and twin == spell.copy(id=twin.id, order=twin.order, name=twin.name):
        return twin
    # The name holds every figure, so two creatures share a spell only if it is the same.
    span = f"{spell.size} × {spell.width} ft" if spell.shape == "line" else f"{spell.size}-ft"
    figures = [
        "" if spell.damage in title.casefold() else spell.damage,
        f"{span} {spell.shape}",
        f"{spell.range:g} yd" if spell.range else "",
        f"{spell.uses} a battle" if spell.uses else "",
    ]
    spell.name = f"{title} ({', '.join(filter(None, figures))})"
    spell.id = slug(spell.name)
    return spell


def _shaped(text: str) -> Spell | None:
    if cone := _CONE.search(text):
        return Spell(shape="cone", size=int(cone[1] or cone[2]))
    for pattern in _LINES if "line" in text else ():
        if line := pattern.search(text):
            width, length = sorted((int(line["long"]), int(line["wide"] or 5) or 5))
            return Spell(shape="line", size=length, width=width)
    # Only a burst that is aimed somewhere: one around the creature would not leave its cell.
    if (
        (burst := _BURST.search(text) or _AROUND_POINT.search(text))
        and "point" in text
        and (far := _WITHIN.search(text))
    ):
        shape = Spell(size=int(burst[1]), range=max(1, round(int(far[1]) / 3)))
        shape.shape = "cube" if burst[2] == "cube" else "circle"
        return shape
    return None


def _named_spells(text: str, known: Mapping[str, Spell]) -> list[Spell]:
    """A spell counts where it stands as an item of a list or after “casts”, not as a word in a sentence."""
    if not text:
        return []
    text = re.sub(r"(?:delayed blast|otiluke's) ", "", text)
    places = {}
    for spell in known.values():
        if not spell.breath and (name := spell.name.casefold()) in text:
            after = r"(?= ?(?:[,.;:(†]|$|\d|(?:and|or|spell|at|using|on|with|without|level)\b))"
            if found := re.search(
                rf"(?:[,:;] ?|\b(?:casts?|and|or)(?: the)? ){re.escape(name)}{after}", text
            ):
                places[found.start()] = spell
    return [places[place] for place in sorted(places)]


def _title(name: str) -> str:
    return " ".join(name.partition("(")[0].split()).strip(" .:")[:60]
