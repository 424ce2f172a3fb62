"""Many battles, played in worker processes."""
