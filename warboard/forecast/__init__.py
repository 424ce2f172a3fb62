"""Many battles, played by the real engine in worker processes, and the figures that they give."""
