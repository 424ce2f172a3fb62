"""The faction war, the war-zone DC and the field generator."""
