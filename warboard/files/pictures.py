"""Pictures: kept once, as their original bytes, under their hash."""

import base64
import hashlib
import io
import json
import warnings
from pathlib import Path

from warboard.files.foreign import UNIVERSAL_VTT_ENDINGS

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


def is_universal_vtt(path: Path) -> bool:
    """Whether it is the JSON, with a picture inside, that map makers export for virtual tabletops."""
    if path.suffix.casefold() != ".json":
        return path.suffix.casefold() in UNIVERSAL_VTT_ENDINGS
    try:
        with path.open("rb") as file:
            return b'"pixels_per_grid"' in file.read(2000)
    except OSError:
        return False


def read_picture(path: Path) -> bytes:
    """A picture file's bytes, or those of the picture in a Universal VTT map."""
    packed = is_universal_vtt(path)
    most = MAX_PICTURE_BYTES * 2 if packed else MAX_PICTURE_BYTES
    if not packed and path.suffix.casefold() not in SUFFIXES:
        raise BadPicture("is not a PNG, JPEG or WebP picture")
    try:
        if not path.is_file():
            raise BadPicture("is missing")
        if path.stat().st_size > most:
            raise BadPicture(f"is larger than {most // 2**20} MB")
        data = _unpacked(path.read_bytes()) if packed else path.read_bytes()
    except OSError as error:
        raise BadPicture(f"cannot be read ({error.strerror})") from None
    picture_size(data)
    return data


def _unpacked(universal_vtt: bytes) -> bytes:
    try:
        image = json.loads(universal_vtt).get("image") or ""
        data = base64.b64decode(image.rpartition("base64,")[2])
    except (ValueError, RecursionError, AttributeError):
        raise BadPicture("is damaged, or is not a Universal VTT map") from None
    if not data:
        raise BadPicture("is a Universal VTT map that was exported without its picture")
    if len(data) > MAX_PICTURE_BYTES:
        raise BadPicture(f"holds a picture larger than {MAX_PICTURE_BYTES // 2**20} MB")
    return data
