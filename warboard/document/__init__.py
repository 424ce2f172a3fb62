"""The open file: saving, the journal and settings."""

from warboard.document.document import Conflict, Document, SaveFailed
from warboard.document.recovery import Recoverable, recoverable

__all__ = ["Conflict", "Document", "Recoverable", "SaveFailed", "recoverable"]
