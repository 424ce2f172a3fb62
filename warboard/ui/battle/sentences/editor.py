"""A list of conditions or outcomes, each a sentence with gaps to fill."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from string import Formatter
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QMenu, QSizePolicy, QWidget

from warboard.model.script import Then, When
from warboard.rules.script.conditions import TurnBegins
from warboard.rules.script.references import as_group, things_named
from warboard.rules.script.table import CONDITIONS, OUTCOMES
from warboard.rules.script.vocabulary import Word, picks
from warboard.timeline.limits import Among, Between
from warboard.timeline.values import defaults
from warboard.ui.battle.sentences.gaps import (
    ChoiceGap,
    Gap,
    MenuButton,
    NumberGap,
    TextGap,
    icon_button,
    offer,
)
from warboard.ui.battle.sentences.names import NameGap, NameSource
from warboard.ui.battle.sentences.picking import WITH_UNITS
from warboard.ui.widgets.common import clear, column, label, row
from warboard.ui.widgets.flow import Flow

_ANY_NUMBER = Between(-9999, 9999)


def when_editor(source: NameSource, when: Iterable[When] = ()) -> "SentenceEditor":
    return SentenceEditor(source, CONDITIONS, when, add="Add a condition")


def then_editor(source: NameSource, then: Iterable[Then] = ()) -> "SentenceEditor":
    return SentenceEditor(source, OUTCOMES, then, add="Add an outcome")


class SentenceEditor(QWidget):
    """Read `words` when a dialog closes or, in a panel, store what `changed` gives and call `set_words`."""

    changed = Signal(object)

    def __init__(
        self, source: NameSource, kinds: Mapping[str, type[Word]], words: Iterable[Any] = (), *, add: str
    ) -> None:
        super().__init__()
        self._source, self._kinds = source, kinds
        self._told: tuple[Any, ...] = tuple(words)
        self.sentences: list[_Sentence] = []
        self._lines = column(gap=5)
        self.add_button = MenuButton(f"+ {add}", self._offer_words)
        self.setLayout(column(self._lines, row(self.add_button, None), gap=5))
        self._list(self._told)

    @property
    def words(self) -> tuple[Any, ...]:
        return tuple(sentence.word for sentence in self.sentences)

    def set_words(self, words: Iterable[Any]) -> None:
        """Show what is stored. If that is what it last gave, only the names in it are looked up again."""
        if (words := tuple(words)) != self._told:
            self._told = words
            self._list(words)
        for gap in self.findChildren(Gap):
            gap.refresh()

    def add(self, kind: type[Word]) -> None:
        """Add a word, filled in from the selection; whatever else it needs is asked for at once."""
        self._list((*self.words, self._filled(kind())))
        added = self.sentences[-1]
        self._tell()
        if added in self.sentences:
            added.begin()

    def _filled(self, word: Word) -> Word:
        board = self._source.board
        if board and isinstance(word, TurnBegins):  # or it would hold before the GM could change it
            return TurnBegins(max(1, board.battle.header.turn) + 1)
        field = next((field for field, pick in picks(type(word)).items() if pick in WITH_UNITS), "")
        if not (field and board and board.is_open and board.selection) or self._source.doer:
            return word
        values: dict[str, Any] = {field: as_group(board.battle, board.selection)}
        return replace(word, **values)

    def _offer_words(self, menu: QMenu) -> None:
        for kind in self._kinds.values():
            if self._source.doer or not kind.NEEDS_DOER:
                offer(menu, kind.LABEL, partial(self.add, kind))

    def _list(self, words: tuple[Any, ...]) -> None:
        for sentence in self.sentences:
            sentence.blockSignals(True)
        clear(self._lines)
        self.sentences = [_Sentence(self._source, self._kinds, word) for word in words]
        for index, sentence in enumerate(self.sentences):
            sentence.changed.connect(self._tell)
            line = row(sentence, gap=0)
            line.setStretchFactor(sentence, 1)
            buttons = [icon_button("arrow-up", "Earlier", partial(self._raise, index))] if index else []
            for each in (*buttons, icon_button("close", "Remove", partial(self._remove, index))):
                line.addWidget(each, alignment=Qt.AlignmentFlag.AlignTop)
            self._lines.addLayout(line)

    def _remove(self, index: int) -> None:
        self._list(self.words[:index] + self.words[index + 1 :])
        self._tell()

    def _raise(self, index: int) -> None:
        words = list(self.words)
        words.insert(index - 1, words.pop(index))
        self._list(tuple(words))
        self._tell()

    def _tell(self) -> None:
        if self.words != self._told:
            self._told = self.words
            self.changed.emit(self._told)


class _Sentence(Flow):
    """One word: its form with a gap for each field. Those that the form leaves out wait in a menu."""

    changed = Signal()

    def __init__(self, source: NameSource, kinds: Mapping[str, type[Word]], word: Word) -> None:
        super().__init__()
        self._source, self._kinds, self._first = source, kinds, word
        self.gaps: dict[str, Gap | TextGap | SentenceEditor] = {}
        for text, field, _, _ in Formatter().parse(word.FORM):
            self.add(text)
            if field:
                self.add(self._gap(field))
        self._inflected = {
            part: part.text() for part in self.parts if type(part) is QLabel and part.text() in word.SINGULAR
        }
        self._agree()
        kind: type = type(word)
        self._spare = [field for field in defaults(kind) if field not in self.gaps]
        self._more = MenuButton("…", self._offer_spare)
        self._more.setAccessibleName("More")
        self.add(self._more)
        for field in [field for field in self._spare if field in word.record()]:
            self._show_spare(field)
        self._more.setVisible(bool(self._spare))

    @property
    def word(self) -> Word:
        values: dict[str, Any] = {
            field: gap.words if isinstance(gap, SentenceEditor) else gap.value
            for field, gap in self.gaps.items()
        }
        return replace(self._first, **values)

    def _agree(self) -> None:
        """One thing needs no count: “the gate falls”, and not “all of the gate fall”."""
        if not self._inflected:
            return
        who, need, singular = self.gaps["who"], self.gaps["need"], self._first.SINGULAR
        assert isinstance(who, NameGap) and isinstance(need, NumberGap)
        named = things_named(self._source.knows.battle, who.names)
        # A side, group or area may hold more by the time it matters.
        one = len(named) == 1 and who.names == (named[0].id,) and need.value <= 1
        need.setVisible(not one)
        for part, plural in self._inflected.items():
            part.setText(singular[plural] if one else plural)
            part.setVisible(bool(part.text()))

    def begin(self) -> None:
        for gap in self.gaps.values():
            if isinstance(gap, TextGap):
                gap.setFocus()
            elif isinstance(gap, NameGap) and gap.begin():
                return

    def _offer_spare(self, menu: QMenu) -> None:
        for field in self._spare:
            offer(menu, field.capitalize(), partial(self._ask_spare, field))

    def _ask_spare(self, field: str) -> None:
        gap = self._show_spare(field)
        if isinstance(gap, Gap) and gap.value is False:
            gap.choose(True)
        gap.setFocus()

    def _show_spare(self, field: str) -> QWidget:
        self._spare.remove(field)
        self.parts.remove(self._more)
        self.add(label(f"{field}:", "dim"), gap := self._gap(field, lines=1), self._more)
        self._more.setVisible(bool(self._spare))
        return gap

    def _gap(self, field: str, lines: int = 3) -> QWidget:
        gap = self.gaps[field] = self._make_gap(field, lines)
        gap.changed.connect(lambda _: self._agree())
        gap.changed.connect(lambda _: self.changed.emit())
        return gap

    def _make_gap(self, field: str, lines: int) -> Gap | TextGap | SentenceEditor:
        word, source = self._first, self._source
        value, name, blank = getattr(word, field), field.capitalize(), word.BLANKS.get(field, "")
        if pick := picks(type(word)).get(field):
            blank = blank or "its target" * isinstance(value, tuple)
            return NameGap(name, value, pick, source, blank=blank * (source.doer or field in word.optional()))
        kind, limits = get_type_hints(type(word), include_extras=True)[field], []
        may_be_none = NoneType in get_args(kind)
        kind = get_args(kind)[0] if may_be_none or get_origin(kind) is tuple else kind
        if get_origin(kind) is Annotated:
            kind, *limits = get_args(kind)
        among = next((limit.known for limit in limits if isinstance(limit, Among)), ())
        if options := get_args(kind) if get_origin(kind) is Literal else among:
            return ChoiceGap(name, value, [(option or "any", option) for option in options])
        if kind is bool:
            return ChoiceGap(name, value, (("yes", True), ("no", False)))
        if kind is int:
            low, high = next((limit for limit in limits if isinstance(limit, Between)), _ANY_NUMBER)
            return NumberGap(name, value, low, high, (None if may_be_none else 0, blank) if blank else None)
        if kind is str:
            return TextGap(name, value, lines=lines, placeholder=blank)
        parts = SentenceEditor(source, self._kinds, value, add="Add one")
        parts.setContentsMargins(14, 0, 0, 0)
        parts.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        return parts
