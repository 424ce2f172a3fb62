"""The open file: saving, the journal and settings."""

from typing import TYPE_CHECKING

from warboard.lazy import on_first_use

if TYPE_CHECKING:
    from warboard.document.document import Conflict, Document, SaveFailed
    from warboard.document.recovery import Recoverable, recoverable

__all__ = ["Conflict", "Document", "Recoverable", "SaveFailed", "recoverable"]
if not TYPE_CHECKING:
    __getattr__ = on_first_use(__name__, __all__, ("document", "recovery"))
