"""The turn's phases, marching, morale and victory."""
