"""A battle's page and its features."""
