"""Handing units to the board, and the forecast."""
