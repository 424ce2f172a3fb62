"""The commands that set a battle up."""
