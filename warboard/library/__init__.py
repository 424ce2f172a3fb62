"""Unit types: ratings, classes, search and typed armies."""
