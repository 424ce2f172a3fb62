"""One vocabulary of conditions and one of outcomes, and the triggers that are made of them."""
