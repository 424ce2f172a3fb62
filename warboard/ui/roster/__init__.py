"""The library panel, the unit and spell editors, and importing."""
