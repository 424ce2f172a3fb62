"""A battle's map, and what is drawn over it."""
