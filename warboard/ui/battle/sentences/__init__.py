"""Conditions and outcomes, edited as sentences. A word's form and annotations are all that it needs."""

from warboard.ui.battle.sentences.editor import SentenceEditor, then_editor, when_editor
from warboard.ui.battle.sentences.names import NameGap, NameSource

__all__ = ["NameGap", "NameSource", "SentenceEditor", "then_editor", "when_editor"]
