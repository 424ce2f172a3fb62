"""Soft light and dark patches that tile without a seam, to take the flatness off a fill."""

import random
from functools import cache

import numpy as np
from PySide6.QtGui import QBrush, QImage, QTransform

from warboard.render.camera import Camera

Tint = tuple[int, int, int, int]  # red, green, blue, and the usual alpha
_SIDE = 128  # pixels


@cache
def _texture(light: Tint, dark: Tint) -> QImage:
    across = np.fft.fftfreq(_SIDE) * _SIDE
    waves = np.hypot(*np.meshgrid(across, across))
    white = np.frombuffer(random.Random(7).randbytes(_SIDE**2), np.uint8).reshape(_SIDE, _SIDE)
    noise = np.fft.ifft2(np.fft.fft2(white) * (waves > 1.5) / np.maximum(waves, 3) ** 1.3).real
    pixels = np.where(noise[..., None] > 0, light, dark).astype(float)
    pixels[..., 3] *= np.minimum(np.abs(noise) / noise.std(), 3)
    image = QImage(pixels.astype(np.uint8).tobytes(), _SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def mottle(camera: Camera, repeat: float, light: Tint, dark: Tint) -> QBrush:
    """A brush in screen pixels, fixed to the map. It repeats every so many yards, or more from far off."""
    brush, yards = QBrush(_texture(light, dark)), repeat / _SIDE
    while yards * camera.scale < 1.5:
        yards *= 2
    brush.setTransform(QTransform.fromScale(yards, yards) * camera.transform)
    return brush
