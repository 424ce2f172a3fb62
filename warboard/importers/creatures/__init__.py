"""Creatures, characters and armies."""
