"""What the GM, the players or a side may know."""
