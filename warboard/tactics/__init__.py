"""Chooses commands for a side."""
