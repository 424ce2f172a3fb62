"""Pictures: kept once, as their original bytes, under their hash."""

import hashlib
import io
import warnings
from pathlib import Path

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_PICTURE_BYTES = 64 * 2**20
MAX_PIXELS = 150_000_000


class BadPicture(Exception):
    """The message follows the picture's name: “keep.png” *is damaged*."""


def picture_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def picture_size(data: bytes) -> tuple[int, int]:
    """Width and height of a sound picture within the limits, without decoding it."""
    from PIL import Image

    too_large = f"is too large: a picture may have {MAX_PIXELS // 10**6} million pixels"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size warning starts below a 10,000-pixel square
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
                width, height = image.size
                image.verify()
    except Image.DecompressionBombError:
        raise BadPicture(too_large) from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise BadPicture("is damaged, or is not a PNG, JPEG or WebP picture") from None
    if width * height > MAX_PIXELS:
        raise BadPicture(too_large)
    return width, height


def read_picture(path: Path) -> bytes:
    if path.suffix.casefold() not in SUFFIXES:
        raise BadPicture("is not a PNG, JPEG or WebP picture")
    try:
        if not path.is_file():
            raise BadPicture("is missing")
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise BadPicture(f"is larger than {MAX_PICTURE_BYTES // 2**20} MB")
        data = path.read_bytes()
    except OSError as error:
        raise BadPicture(f"cannot be read ({error.strerror})") from None
    picture_size(data)
    return data
