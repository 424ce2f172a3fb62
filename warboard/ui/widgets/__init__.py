"""Widgets, keys and actions that know nothing of battles."""
