"""Draws a view, for the screen, the projector and every export alike."""
