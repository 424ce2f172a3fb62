"""A desktop board on which a game master runs D&D mass battles."""
