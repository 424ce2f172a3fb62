"""A creature's breaths, blasts and frightful presence, as spells named for their shape."""

import re
from collections.abc import Mapping

from warboard.importers.creatures.attacks import DICE, TYPED_DAMAGE
from warboard.importers.creatures.defences import ENERGY_OF
from warboard.importers.creatures.jottings import is_prose
from warboard.importers.creatures.values import IN_FEET, PHYSICAL
from warboard.model import Spell, slug

_FEET = r"[- ]*(?:foot|feet|ft\.?|')[- ]*"
_CONE = re.compile(rf"(\d{{1,3}}){_FEET}(?:long[- ])?cone|\bcone[,:]? (?:that is |of )?\(?(\d{{1,3}}){_FEET}")
_LINES = (
    re.compile(
        rf"(?P<long>\d{{1,3}}){_FEET}(?:long|by),? ?(?:and )?(?P<wide>\d{{1,2}}){_FEET}(?:wide )?line"
    ),
    re.compile(rf"(?P<wide>\d{{1,3}})(?:{_FEET}|[- ]*)(?:by|x|×)[- ]*(?P<long>\d{{1,3}}){_FEET}line"),
    re.compile(rf"(?P<wide>\d{{1,2}}){_FEET}wide,? ?(?P<long>\d{{1,3}}){_FEET}(?:long )?line"),
    re.compile(rf"line[a-z ]{{0,30}}(?P<long>\d{{1,3}}){_FEET}long(?: and (?P<wide>\d{{1,2}}))?"),
    re.compile(rf"line[a-z ]{{0,30}}(?P<wide>\d{{1,2}}){_FEET}wide and (?P<long>\d{{1,3}})"),
    re.compile(rf"(?P<long>\d{{1,3}}){_FEET}(?:long )?line(?:[a-z ]{{0,12}}(?P<wide>\d{{1,2}}){_FEET}wide)?"),
    re.compile(
        rf"\bline[,:]? \(?(?P<long>\d{{1,3}})(?:{_FEET})?(?: ?(?:x|×|by) ?(?P<wide>\d{{1,3}}))?{_FEET}"
    ),
)
_BURST = re.compile(rf"(\d{{1,3}}){_FEET}(radius|cube|sphere)")
_AROUND_POINT = re.compile(rf"within (\d{{1,3}}){_FEET}(of) that point")
_WITHIN = re.compile(rf"within ?(\d{{1,4}}){_FEET}")
_RANGE = re.compile(r"\brange:? (\d{1,4})")
_NOT_FEET = re.compile(r"(\d{1,3}(?:[.,]\d)?)[- ]?(m|met(?:er|re)s?|y(?:ar)?ds?)\b")
_SAVE = re.compile(r"sav(?:ing|e)|dc ?\d")
_HURT = re.compile(rf"{TYPED_DAMAGE.pattern} ?(?:damage|dmg)")
_ROLLED = re.compile(r"\dd\d[-+\d )]{0,9}(?:[a-z]+ )?(?:damage|dmg)")
_BREATH = re.compile(r"(?i)(?<!hold )\bbreath(?:es)?\b(?! weapons)")
_FEAR = re.compile(r"(?i)frightful presence|horrifying visage")
_AFFLICTS = re.compile(r"sleep|slow|paraly|poisoned|blind|stun|fright|charm|weaken|push|restrain|unconsc")
_HEALS = re.compile(r"\bheal|regain|restor|temporary")
_HARMLESS = re.compile(r"\b(?:light|glow|fog|mist|smoke|obscur\w*|harmless|no damage)\b")
_ONE_TARGET = re.compile(
    r"\b(?:one|a|single)[- ](?:\w+ )?(?:creature|target)\b(?! (?:in|takes)\b)|to hit|touch"
)


def read_area(name: str, text: str, known: Mapping[str, Spell], assumed: list[str]) -> Spell | None:
    """`text` is in lower case."""
    if not (title := title_of(name)):
        return None
    text = f"{name.partition('(')[2].casefold()} {text[:1500]}".strip()
    if _FEAR.match(name) and "casts" not in text and (_SAVE.search(text) or len(text) < 30):
        far = _WITHIN.search(text) or re.search(rf"(\d{{1,3}}){_FEET}", text)
        size = int(far[1]) if far else 60
        title = f"{title.title()} ({size}-ft cone)"
        return Spell(id=slug(title), name=title, effect="fear", shape="cone", size=size, uses=1)
    spell, breath = _shaped(text), bool(_BREATH.search(name))
    if not (spell or breath) or re.search(r"\bdies\b", text[:100]):
        return None
    if not (damage := _damage(title, text, breath)):
        return None
    if not spell or not spell.size:
        spreads = breath and "radius" not in text and not _ONE_TARGET.search(text)
        usual = known.get(f"{damage}-breath") if spreads else None
        if usual:
            assumed.append(
                f"{title} gives no cone or line that can be read, so it is the library’s {usual.name}."
            )
        return usual
    if damage == "untyped":
        assumed.append(f"{title} gives no damage type, so force.")
    spell.damage = "force" if damage == "untyped" else "physical" if damage in PHYSICAL else damage
    title = "Breath" if title == "Breathes" else title.title() if title[1:].islower() else title
    return _named(spell, title, name, text, known)


def left_out(name: str, text: str) -> str:
    """Why a breath or a blast that `read_area` did not take is left out; empty for any other feature."""
    breath = _BREATH.search(name)
    if breath and not _damage(name, text, True):
        return "it deals no damage" if _AFFLICTS.search(f"{name.casefold()} {text}") else "no damage is given"
    if breath or ("recharge" in name.casefold() and _SAVE.search(text) and _HURT.search(text)):
        return "" if "to hit" in text else "it gives no cone, line or aimed burst"
    return ""


def title_of(name: str) -> str:
    return " ".join(name.partition("(")[0].split()).strip(" .:")[:60]


def _damage(title: str, text: str, breath: bool) -> str:
    """Its damage type: “untyped” if it has dice and none, and empty if it does no harm."""
    if hurt := _HURT.search(text) or (DICE.search(text) and TYPED_DAMAGE.search(text)):
        return hurt[1]
    if re.search(r"(?i)petrif.*breath", title):
        return "force"
    whole = f"{text} {title.casefold()}"
    # A note may leave the dice out. A sentence without them describes something that deals none.
    brief = len(text) < 100
    note = brief and not is_prose(text)
    if note or (brief and breath):
        dice = _ROLLED.search(text) or (not _HEALS.search(whole) and DICE.search(text))
    else:
        dice = (brief or breath) and _ROLLED.search(text)
    if not dice and (not note or _AFFLICTS.search(text) or _HEALS.search(whole) or _HARMLESS.search(whole)):
        return ""
    words = re.findall(r"[a-z]+", whole)
    return next((ENERGY_OF[word] for word in words if word in ENERGY_OF), "untyped" if dice else "")


def _named(spell: Spell, title: str, name: str, text: str, known: Mapping[str, Spell]) -> Spell:
    daily = re.search(r"(?i)(\d{1,2}) ?/ ?day", name + text[:12])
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
    if not any(word in text for word in ("cone", "line", "radius", "cube", "sphere", "point")):
        return None
    text = _NOT_FEET.sub(lambda m: f"{round(float(m[1].replace(',', '.')) * IN_FEET[m[2][0]])} ft", text)
    if cone := _CONE.search(text):
        return Spell(shape="cone", size=int(cone[1] or cone[2]))
    for pattern in _LINES if "line" in text else ():
        if line := pattern.search(text):
            width, length = sorted((int(line["long"]), int(line["wide"] or 5) or 5))
            return Spell(shape="line", size=length, width=width)
    # Only a burst that is aimed somewhere: one around the creature would not leave its cell.
    burst = _BURST.search(text) or _AROUND_POINT.search(text)
    if burst and (far := ("point" in text and _WITHIN.search(text)) or _RANGE.search(text)):
        shape = Spell(size=int(burst[1]), range=max(1, round(int(far[1]) / 3)))
        shape.shape = "cube" if burst[2] == "cube" else "circle"
        return shape
    return None
