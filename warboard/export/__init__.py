"""Pictures, PDF and animation."""
