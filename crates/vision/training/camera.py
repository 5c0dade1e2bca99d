"""Turns a drawing into what the reader cuts out of a photograph or a screenshot."""

import math

import cv2
import numpy as np

from drawing import CANVAS, CELL
from raster import Random, Raster

# These two must agree with `src/patch.rs`.
MARGIN = 1 / 16
LEAST_CONTRAST = 0.3


def smooth_noise(size: int, knots: int, random: Random) -> Raster:
    coarse = random.array.standard_normal((knots, knots), np.float32)
    return cv2.resize(coarse, (size, size))


def photographed(
    ink: Raster, random: Random, *, is_screen: bool, blur: float
) -> tuple[Raster, float]:
    """The canvas in 8 bits at some size, and about the contrast that a given has in it.

    `blur` is 1 for as much as a large digit can bear.
    """
    least = 20 if blur == 1 else 30
    size = round(min(CELL, random.uniform(least, 85)) * CANVAS / CELL)
    if not is_screen:
        ink = ink * (1 + random.uniform(0, 0.2) * smooth_noise(CANVAS, 14, random))
        if random.chance(0.25):
            # The fibres of newsprint, or a screen of dots.
            fibres = smooth_noise(CANVAS, random.randint(20, 60), random)
            ink += random.uniform(0.02, 0.05 + 0.03 * blur) * fibres
        if random.chance(0.25):
            # A shaken camera.
            streak, length = np.zeros((13, 13), np.float32), random.uniform(1, 5.5) * blur
            angle = random.uniform(0, math.pi)
            x, y = round(length * math.cos(angle)), round(length * math.sin(angle))
            cv2.line(streak, (6 - x, 6 - y), (6 + x, 6 + y), 1)
            ink = cv2.filter2D(ink, -1, streak / streak.sum())
    spread = random.uniform(0, 0.8) if is_screen else 0.3 + 3.9 * blur * random.random() ** 2
    if spread > 0.3:
        ink = cv2.GaussianBlur(ink, (0, 0), spread)
    ink = cv2.resize(ink, (size, size), interpolation=cv2.INTER_AREA)
    paper = random.uniform(110, 200)
    contrast = paper * random.uniform(0.5 if is_screen else 0.3, 0.8)
    light = paper - ink * contrast
    if not is_screen:
        light *= 1 + random.uniform(0, 0.05) * smooth_noise(size, 3, random)
        if random.chance(0.1):
            # The edge of a shadow.
            edge = np.tanh(smooth_noise(size, 2, random) * random.uniform(1, 8))
            light *= 1 - random.uniform(0.03, 0.2) * (1 + edge)
        grain = smooth_noise(size, round(size / random.uniform(1, 2.5)), random)
        light += grain * (7 * random.random() ** 2)
        if random.chance(0.35):
            # A phone's sharpening.
            soft = cv2.GaussianBlur(light, (0, 0), random.uniform(0.8, 2))
            light += (light - soft) * random.uniform(0.3, 1.5)
    picture = np.clip(light, 0, 255).astype(np.uint8)
    if random.chance(0.25 if is_screen else 0.6):
        _, packed = cv2.imencode(
            ".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, random.randint(30, 90)]
        )
        picture = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return picture, contrast * random.uniform(0.7, 1.3) / math.hypot(1, spread / 2.5)


def cut_out(picture: Raster, side: int, random: Random, error: float) -> Raster:
    """The cell and its margin, as found with an error of about `error` cells."""
    size = picture.shape[0]
    cell = size * CELL / CANVAS
    step = cell * (1 + 2 * MARGIN) / (2 * side)
    linear = step * (np.eye(2) + random.array.normal(0, error, (2, 2)))
    centre = (size - 1) / 2 + random.array.normal(0, error * cell, 2)
    matrix = np.column_stack([linear, centre - linear.sum(axis=1) * (side - 0.5)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    double = cv2.warpAffine(
        picture.astype(np.float32), matrix, (2 * side,) * 2, None, flags, cv2.BORDER_REPLICATE
    )
    return cv2.resize(double, (side, side), interpolation=cv2.INTER_AREA)


def background_and_contrast(patch: Raster) -> tuple[float, float]:
    """The middle's median, and how far the ink is from it: below 0 for dark ink."""
    inset = patch.shape[0] * 3 // 16
    middle = np.sort(patch[inset:-inset, inset:-inset], axis=None)
    tail = len(middle) // 100
    background = float(middle[len(middle) // 2])
    dark, light = float(middle[tail]) - background, float(middle[-1 - tail]) - background
    return background, light if light > -dark else dark


def normalised(patch: Raster, usual_contrast: float) -> Raster:
    """Paper becomes 0 and ink about 1, but for ink far fainter than the grid's usual."""
    background, contrast = background_and_contrast(patch)
    scale = math.copysign(max(abs(contrast), LEAST_CONTRAST * usual_contrast, 4), contrast)
    return np.clip((patch - background) / scale, -1.5, 1.5)
