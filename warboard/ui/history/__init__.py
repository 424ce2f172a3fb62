"""Snapshots, replay, recovery and the battle's summary."""
