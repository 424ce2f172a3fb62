"""Planning a siege: phases, overlays and lulls."""
