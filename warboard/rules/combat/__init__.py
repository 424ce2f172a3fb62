"""Attacks: who may be struck, the modifiers, the roll and the losses."""
