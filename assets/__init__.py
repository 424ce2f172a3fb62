"""Units, spells, terrain kinds and glyphs, installed as warboard.assets."""
