"""What a creature's traits and actions mean for a battle: attacks, breaths, spells and tags."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from warboard.geometry.cells import CELL, range_in_cells
from warboard.importers.creatures.areas import left_out, read_area, title_of
from warboard.importers.creatures.attacks import PrintedAttack, read_attacks
from warboard.importers.creatures.figures import attack_figures
from warboard.importers.creatures.jottings import split_items
from warboard.importers.creatures.values import PHYSICAL, blank, plain, unmarked
from warboard.library.ratings import THROWN_RANGE, spell_traits
from warboard.model import Spell, slug
from warboard.model.units import AttackFigures

_CASTING = re.compile(r"spell ?casting|pact magic|\bspells\b|^casts$")
_RUN = re.compile(
    r"(?i)(?:special )?(?:traits?|abilities|features|attacks?|actions?|weapons?|special|melee|ranged|)"
)
_STRAY = re.compile(
    r" ?(?:(?:can )?(?P<speed>(?:fly|flies|flying|flight|swim|climb)(?: speed)?(?: \d[^a-z]*(?:ft|feet)?)?)"
    r"|immun[a-z]+ (?:to )?(?P<immune>.+)|resist[a-z]* (?:to )?(?P<resistant>.+)"
    r"|(?:vulnerab[a-z]+|weakness(?:es)?|weak(?= to )) (?:to )?(?P<vulnerable>.+))"
)
_DENIED = re.compile(r"(?i)(?:(?:it|has|is|but|and) )*(?:no|not|never|without|lacks|cannot|\w+n't) ")
_NOT_CAST = re.compile(
    r"(?:\b(?:if|when|whenever) (?:an?|another|any\w*|someone)\b[^,.]{0,40}|(?:not|n't|never) )casts?\b[^,.]*"
)
_USED = re.compile(r"(?i)recharge|/ ?day|costs|at will|\bdc ?\d|saving throw|\bcasts?\b|magically")
_HEALING = re.compile(r"cure wounds|healing word|healing touch|prayer of healing|lay on hands")
_RESISTS_MAGIC = re.compile(r"(?:magic|legendary) ?resistances?(?: ?[.(:\d]|$)")
_MENTIONED = re.compile(r"\b(?:no|not|without|lacks|ignores?|from|by|against) $")
_NAMED = (
    ("pack-tactics", re.compile(r"pack ?tactics")),
    ("siege", re.compile(r"siege ?monster")),
    ("evasion", re.compile(r"^evasion")),
    ("leader", re.compile(r"^leadership")),
)
SEES_IN_DARK = re.compile(r"(?i)(?<!no )(?:dark ?vision|true ?sight|infravision)(?![ :]*0\b)")
_REGENERATES = re.compile(r"(?:\w+ )?regenerat(?:ion|es)\b")
_SPLIT_DICE = re.compile(r"\((\d{1,2}) ?d ?(\d)")
_ATTACK_LIKE = re.compile(
    r"\W*(?:melee|ranged)(?: or ranged)?(?: weapon| spell)? attack(?: roll)?:|.{0,30} to hit,"
)
_APART = re.compile(r"(?i)^(?:lair actions?|regional effects|variant:|shared spellcasting)|coven only")
_ONE_OF_THE_BREATHS = re.compile(r"(?<![\w'] )\b([A-Z][a-z]{2,20} Breath)[.:] ")
_CHARGE = re.compile(r"(?:\w+ )?(?:charge|pounce)\b")
_AS_DATA = re.compile(r"""["']name["']: ?["']([^\n{}]{1,90}?)["'], ?["']desc\w{0,7}["']: ?["']""")
_HEADWORDS = re.compile(
    r"(?:^|(?<=[.\n]))\s{0,9}"
    r"([A-Z][\w'-]{1,30}(?: (?:[A-Z][\w'-]{1,30}|of|the|and)){0,5}(?: \([^)]{0,60}\))?)\. "
)
_SENTENCES = re.compile(r"(?<!ft)\. ")
_SMITES = {
    "sacred flame": "radiant",
    "guiding bolt": "radiant",
    "fire bolt": "fire",
    "produce flame": "fire",
    "ray of frost": "cold",
    "chill touch": "necrotic",
}


@dataclass(slots=True)
class Powers:
    to_hit: int | None = None
    traits: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    attacks: tuple[AttackFigures, ...] = ()
    range: float = 0
    damage: str = "physical"
    smite: str = "force"
    fields: dict[str, str] = field(default_factory=dict)  # speeds and defences that stood among its traits
    assumed: list[str] = field(default_factory=list)


def read_powers(features: list[tuple[str, str]], known: Mapping[str, Spell]) -> Powers:
    """`known` are the library's spells, which a creature's own list may name."""
    powers = Powers()
    features = [one for feature in features for one in _opened(*feature) if not _is_denied(*one)]
    powers.assumed += (
        f"{name} is left out: it does not always hold." for name, _ in features if _APART.search(name)
    )
    features = [(name, text) for name, text in features if not _APART.search(name)]
    folded = [(name.casefold(), _folded(text)) for name, text in features]
    whole = " ".join(f"{name}. {text}" for name, text in folded)
    for name, text in folded:
        if stray := _stray(name, text.strip(":. ")):
            key = stray.lastgroup or ""
            powers.fields[key] = f"{powers.fields.get(key, '')}; {stray[key]}"
    attacks = read_attacks(folded, whole)
    _arm(powers, attacks)
    multiattack = next((text for name, text in folded if name.startswith("multiattack")), "")
    powers.attacks = attack_figures(attacks, multiattack)
    powers.assumed += (
        f"{title_of(name) or 'An attack'} is left out: its to-hit could not be read."
        for (name, _), one in zip(features, folded, strict=True)
        if _ATTACK_LIKE.match(one[1]) and not read_attacks([one], ". ".join(one))
    )
    if not powers.range and (bow := re.search(r"\b(?:long|short|cross)bow", whole)):
        powers.assumed.append(f"It mentions a {bow[0]}, but no attack with one, so it has no ranged attack.")
    if _has(_RESISTS_MAGIC, whole):
        powers.traits.append("magic-resistance")
    powers.tags += [tag for tag, pattern in _NAMED if any(pattern.search(name) for name, _ in folded)]
    charges = any(_CHARGE.match(name) and (len(text) < 60 or "straight" in text) for name, text in folded)
    if charges or re.search(r"moved \d+\+ feet straight", whole):
        powers.tags.append("charge")
    for (name, _), (_, text) in zip(features, folded, strict=True):
        if spell := _spell_of(name, text, known, powers.assumed):
            powers.spells.append(spell)
        elif why := left_out(name, text):
            powers.assumed.append(f"{title_of(name)} is left out: {why}.")
    lists = "; ".join(f"{name}, {text}" for name, text in folded if _CASTING.search(name) or "cast" in text)
    if any(_CASTING.search(name) for name, _ in folded) or re.search(r"spell ?save ?dc ?\d", whole):
        powers.traits.append("caster")
        powers.smite = next((damage for name, damage in _SMITES.items() if name in lists), "force")
    powers.spells += _named_spells(lists, known)
    if _has(_HEALING, whole):
        powers.tags.append("medic")
    powers.spells = list({spell.id: spell for spell in powers.spells}.values())
    powers.traits += spell_traits(spell for spell in powers.spells if spell.effect != "fear")
    _add_signatures(powers, folded)
    return powers


def split_features(text: str) -> list[tuple[str, str]]:
    """A run of names (“Pack Tactics, Keen Smell”), of whole traits, or of either as data."""
    text = _AS_DATA.sub(r"\n\1. ", text.replace("</p>", "\n"))
    text = re.sub(" +", " ", unmarked(plain(text)))
    if not _SENTENCES.search(text):
        return split_items(text)
    parts = _HEADWORDS.split(text)
    return [("", parts[0]), *zip(parts[1::2], parts[2::2], strict=True)]


def range_of(feet: float) -> float:
    """A 5e long range in yards, to the nearest cell."""
    return range_in_cells(feet / 3) * CELL


def _folded(text: str) -> str:
    """In lower case on one line, and with dice that a PDF has split, as in “(1 d6 + 3)”, joined up."""
    return _SPLIT_DICE.sub(r"(\1d\2", " ".join(text.casefold().split()))


def _add_signatures(powers: Powers, folded: list[tuple[str, str]]) -> None:
    # Text under no name may be the wrapped end of its Senses.
    if any(SEES_IN_DARK.search(name or text[:120]) for name, text in folded):
        powers.tags.append("darkvision")
    # It keeps the spell too, which serves in a battle without the signatures dial.
    if any(spell.id.startswith("frightful-presence") for spell in powers.spells):
        powers.tags.append("frightful-presence")
    for name, text in folded:
        if _REGENERATES.match(name):
            powers.tags.append("regeneration")
            if "fire" in text and "acid" in text:
                powers.tags.append("flammable")
            else:
                powers.assumed.append("Its regeneration is taken to be a troll’s, which fire or acid stops.")
            break


def _is_denied(name: str, text: str) -> bool:
    """“No bow” and “Pack tactics: no”, but not a feature called No Escape."""
    text = text.strip(":. ")
    if name.casefold() == "magic resistance" and text.casefold() in ("standard", "normal", "0%"):
        return True
    return text.isalpha() and blank(text) if text else bool(_DENIED.match(name))


def _has(power: re.Pattern[str], text: str) -> bool:
    """Rather than only speaking of it, as “its spells ignore Magic Resistance” does."""
    starts = (found.start() for found in power.finditer(text))
    return any(not _MENTIONED.search(text, max(0, start - 10), start) for start in starts)


def _stray(name: str, text: str) -> re.Match[str] | None:
    """A speed or a defence among the traits. Under a title such as Weakness Aura, the text is neither."""
    if text and " " in name and name.startswith(("resist", "immun", "vulnerab", "weak")):
        return _STRAY.fullmatch(name) if " to " in name and not _USED.search(name) else None
    return _STRAY.fullmatch(f"{name} {text}".strip(" .")) if len(text) < 60 else None


def _opened(name: str, text: str) -> list[tuple[str, str]]:
    """“Traits: pack tactics, longbow” is as many features as it lists, and so are Breath Weapons."""
    if name.casefold().startswith("breath weapons") and len(parts := _ONE_OF_THE_BREATHS.split(text)) > 1:
        return list(zip(parts[1::2], parts[2::2], strict=True))
    if len(text) > 300 or not _RUN.fullmatch(name) or _SENTENCES.search(text) or "cast" in text:
        return [(name, text)]
    items = split_items(text.lstrip(":. "))
    if name.casefold() == "ranged":
        return [(title, f"{figures}, ranged") for title, figures in items]
    # A lone word may be the start of a name that the line break cut.
    return items if name or " " in text else [(name, text)]


def _spell_of(name: str, text: str, known: Mapping[str, Spell], assumed: list[str]) -> Spell | None:
    if not _CASTING.search(name.casefold()) and (area := read_area(name, text, known, assumed)):
        return area
    # An action may be a spell in all but name, as a golem's Slow is. A drawback called Slow is not,
    # nor is a weapon such as a spider's Web.
    spell = known.get(slug(title_of(name)))
    if (
        not spell
        or spell.breath
        or _is_for_heroes(spell)
        or re.match(r"[.: ]*(?:if|when|whenever|while|(?:melee|ranged) weapon attack)\b", text)
    ):
        return None
    used = len(text) > 60 and _USED.search(f"{name} {text}")
    return spell if used or spell.effect in ("blast", "hazard") else None


def _arm(powers: Powers, attacks: list[PrintedAttack]) -> None:
    powers.to_hit = max((attack.to_hit for attack in attacks), default=None)
    attacks = [attack for attack in attacks if attack.damage]
    if real := [attack.range for attack in attacks if attack.range and not attack.thrown]:
        powers.traits.append("ranged")
        powers.range = range_of(max(real))
    elif any(attack.range for attack in attacks):
        powers.traits.append("harassing")
        powers.range = THROWN_RANGE
    powers.assumed += dict.fromkeys(
        a.note for a in attacks if a.note and (not a.range or a.thrown != bool(real))
    )
    if any(attack.melee and attack.reach >= 10 for attack in attacks):
        powers.tags.append("reach")
    dealt = Counter(attack.damage for attack in attacks)
    if dealt and not any(name in dealt for name in PHYSICAL):
        powers.damage = dealt.most_common(1)[0][0]


def _is_for_heroes(spell: Spell) -> bool:
    """A monster's healing is its `medic` tag, and its harm at arm's length is no area attack."""
    return spell.effect == "heal" or (
        spell.effect == "blast" and spell.shape == "units" and spell.range < CELL
    )


def _named_spells(text: str, known: Mapping[str, Spell]) -> list[Spell]:
    """A spell counts where it stands as an item of a list or after “casts”, not as a word in a sentence."""
    if not text:
        return []
    text = re.sub(r"(?:delayed blast|otiluke's) ", "", _NOT_CAST.sub("", text))
    places = {}
    for spell in known.values():
        if not spell.breath and not _is_for_heroes(spell) and (name := spell.name.casefold()) in text:
            after = r"(?= ?(?:[,.;:(†]|$|x?\d|(?:and|or|spell|at|using|on|with|without|level)\b))"
            if found := re.search(
                rf"(?:[,:;] ?|\b(?:casts?|and|or)(?: the)? ){re.escape(name)}{after}", text
            ):
                places[found.start()] = spell
    return [places[place] for place in sorted(places)]
