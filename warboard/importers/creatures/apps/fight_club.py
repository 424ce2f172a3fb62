"""The XML compendiums of Fight Club 5e and Game Master 5e."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from warboard.importers.creatures.creature import MAX_DEPTH, Creature, Found, Skipped, Unreadable
from warboard.importers.creatures.data import Data, as_text, paragraphs

_FIELDS = {
    **{
        key: key
        for key in ("name", "size", "type", "ac", "hp", "speed", "cr", "senses", "immune", "vulnerable")
    },
    "resist": "resistant",
    "conditionimmune": "conditions",
}
_FEATURES = ("trait", "action", "bonus", "reaction", "legendary")
_CREATURES = ("monster", "npc")
_CHARACTERS = ("pc", "character")
_CHUNK = 1 << 20  # letters


def is_xml(text: str) -> bool:
    return bool(re.match(r"(?i)\s*<(?:\?xml|compendium\b|monster>|!doctype compendium)", text))


def read(text: str) -> Iterator[Found]:
    """Raises Unreadable for XML that is broken, past a limit, or without a creature."""
    compendium, text = _Compendium(), text.lstrip()
    try:
        for start in range(0, len(text), _CHUNK):
            chunk = text[start : start + _CHUNK].encode(errors="replace")
            compendium.parser.Parse(chunk, start + _CHUNK >= len(text))
            yield from compendium.take()
    except expat.ExpatError as error:
        raise Unreadable(f"this is not valid XML: {expat.ErrorString(error.code)}", error.lineno) from None
    if not compendium.has_creatures:
        raise Unreadable("it is XML, but has no <monster> as a Fight Club compendium has")


class _Compendium:
    """Builds creatures as the parser goes, so that a compendium's spells and items take no memory."""

    def __init__(self) -> None:
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.EntityDeclHandler = self._refuse_entity
        self.has_creatures = False
        self._found: list[Found] = []
        self._depth = 0
        self._creature: Creature | None = None
        self._path: list[str] = []  # the open elements inside it
        self._text: list[str] = []
        self._feature: dict[str, list[str]] = {}

    def take(self) -> list[Found]:
        found, self._found = self._found, []
        return found

    def _refuse_entity(self, *_: object) -> None:
        raise Unreadable("it defines XML entities, which no compendium needs", self.parser.CurrentLineNumber)

    def _start(self, tag: str, _: object) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(f"it is nested more than {MAX_DEPTH} deep", self.parser.CurrentLineNumber)
        if self._creature:
            self._path.append(tag.casefold())
        elif tag.casefold() in (*_CREATURES, *_CHARACTERS):
            self._creature = Creature(where=f"line {self.parser.CurrentLineNumber}")

    def _characters(self, text: str) -> None:
        if self._path:
            self._text.append(text)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if not (creature := self._creature):
            return
        if not self._path:
            reason = "it is a Fight Club character; add it by its class and level"
            character = tag.casefold() in _CHARACTERS
            self._found.append(Skipped(creature.name, reason, creature.where) if character else creature)
            self._creature, self.has_creatures = None, True
            return
        in_feature = self._path[0] in _FEATURES
        if len(self._path) == 1 + in_feature:
            text, self._text = as_text("".join(self._text)), []
            if in_feature:
                self._feature.setdefault(self._path[1], []).append(text)
            elif self._path[0] in _FIELDS:
                setattr(creature, _FIELDS[self._path[0]], text)
            elif self._path[0] == "spells" and text:
                creature.features.append(("Spells", text))
        elif len(self._path) == 1:
            creature.features.append(_feature(self._feature))
            self._feature, self._text = {}, []
        self._path.pop()


def _feature(parts: dict[str, list[str]]) -> tuple[str, str]:
    text = paragraphs(Data("\n".join(parts.get("text", ()))))
    # Its roll button, “Bite|5|1d8+3”, may be all that an attack has.
    rolled = re.fullmatch(r"[^|]*\|\+?(\d{1,2})\|(.*)", "".join(parts.get("attack", ())[:1]))
    return "".join(parts.get("name", ())[:1]), text or (f"+{rolled[1]} to hit, {rolled[2]}" if rolled else "")
