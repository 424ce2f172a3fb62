"""A campaign's map."""
