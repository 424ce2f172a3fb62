"""What a unit, a group or the GM does in play."""
