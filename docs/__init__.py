"""The manual, installed as warboard.docs so that the board can show it."""
