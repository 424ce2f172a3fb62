"""The wider war: the faction campaign, the war-zone DC and the field generator."""
