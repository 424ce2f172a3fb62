"""Windows, panels and tools."""
