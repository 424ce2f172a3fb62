"""What the GM, the players or a side may know."""

from warboard.views.audience import GM, PLAYERS, Audience, Knowledge
from warboard.views.emblems import glyph_for
from warboard.views.values import Token, TokenFace, View
from warboard.views.watcher import Watcher, look

__all__ = [
    "GM",
    "PLAYERS",
    "Audience",
    "Knowledge",
    "Token",
    "TokenFace",
    "View",
    "Watcher",
    "glyph_for",
    "look",
]
