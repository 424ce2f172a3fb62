"""The window, and what every page has."""
