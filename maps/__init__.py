"""The ready scenarios, installed as warboard.maps."""
