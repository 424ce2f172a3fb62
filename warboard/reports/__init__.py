"""A battle as text and sheets."""
