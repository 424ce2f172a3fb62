"""Planning a siege: phases, overlays, objectives, reinforcements and lulls."""
