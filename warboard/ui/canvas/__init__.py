"""A map on the screen, and the input that it hands to a tool."""
