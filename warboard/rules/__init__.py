"""The d20 War-Mode System."""
