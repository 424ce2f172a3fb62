"""Towns from map generators."""
