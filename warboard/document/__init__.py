"""The open file: saving, the journal and settings."""
