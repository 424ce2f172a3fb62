"""The YAML formats and the unit library."""
