"""Plans, objectives and the besieger's overlays."""
