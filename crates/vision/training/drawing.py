"""Draws one cell as a page or a screen shows it, with the edges of its neighbours."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from glyphs import DIGITS, LETTERS, Glyphs
from raster import Random, Raster

# The canvas and the cell in its middle, in pixels.
CANVAS = 96
CELL = 64
EDGE = (CANVAS - CELL) // 2
# The classes beside the digits 1 to 9.
BLANK, MARKS, OTHER = 0, 10, 11

Place = tuple[float, float]


@dataclass
class Truth:
    content: int
    is_written: bool = False
    is_caged: bool = False


def pixel(x: float, y: float) -> tuple[int, int]:
    return round(EDGE + x * CELL), round(EDGE + y * CELL)


class Drawing:
    """Places run from 0 to 1 across the cell. Paper is 0, and the ink of a given is 1."""

    def __init__(self, glyphs: Glyphs, random: Random, *, is_screen: bool) -> None:
        self.glyphs, self.random, self.is_screen = glyphs, random, is_screen
        self.font = random.choice(glyphs.printed)
        self.ink: Raster = np.zeros((CANVAS, CANVAS), np.float32)
        # The place of each pencil mark.
        self.marked: dict[int, Place] = {}

    def stamp(
        self, glyph: Raster, x: float, y: float, height: float, tone: float, wobble: float = 0.1
    ) -> None:
        """Centres a glyph on a place. `wobble` is 1 for a hand's slant and stretch."""
        random, scale = self.random, height * CELL / max(glyph.shape[0], 0.8 * glyph.shape[1])
        stretch = math.exp(random.gauss(0, 0.07 + 0.08 * wobble))
        turn, slant = random.gauss(0, 0.08 * wobble), random.gauss(-0.05, 0.14) * wobble
        if scale < 0.6:
            size = max(1, round(glyph.shape[1] * scale)), max(1, round(glyph.shape[0] * scale))
            glyph, scale = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA), 1.0
        a, b, c, d = scale * stretch, scale * (slant - turn), scale * turn, scale
        u, v = (glyph.shape[1] - 1) / 2, (glyph.shape[0] - 1) / 2
        x, y = EDGE + x * CELL - 0.5, EDGE + y * CELL - 0.5
        matrix = np.array([[a, b, x - a * u - b * v], [c, d, y - c * u - d * v]])
        cover = cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS))
        self.ink += (tone - self.ink) * (cover * np.float32(1 / 255))

    def shade(self, *, has_marks: bool) -> None:
        """Shaded cells, an app's highlights, and what shows through from the other side."""
        random = self.random
        if random.chance(0.35):
            tone = random.uniform(-0.4, 0.45)
            for x, y in (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1):
                if random.chance(0.4):
                    own = min(tone, 0.3) if x == y == 0 else tone * random.choice([1, 1, 2])
                    cv2.rectangle(self.ink, pixel(x, y), pixel(x + 1, y + 1), own, -1)
        if random.chance(0.14 if self.is_screen else 0.02):
            tone, inset = random.uniform(-0.3, 0.35), random.uniform(0.02, 0.12)
            width = random.choice([-1, -1, 2, 4])
            tone = tone if width < 0 else random.uniform(0.2, 1)
            # A ring would hide pencil marks.
            if random.chance(0.6) and (width < 0 or not has_marks):
                radius = round((0.5 - inset) * CELL)
                cv2.circle(self.ink, pixel(0.5, 0.5), radius, tone, width)
            else:
                corners = pixel(inset / 2, inset / 2), pixel(1 - inset / 2, 1 - inset / 2)
                cv2.rectangle(self.ink, *corners, tone, width)
        elif self.is_screen and not has_marks and random.chance(0.12):
            # The negative of a light digit on a dark disc or tile.
            self.ink[:] = random.uniform(0.5, 1.3)
            half = random.uniform(0.36, 0.5)
            if random.chance(0.6):
                cv2.circle(self.ink, pixel(0.5, 0.5), round(half * CELL), 0, -1)
            else:
                near, far = pixel(0.45 - half, 0.55 + half)
                self.ink[near:far, near:far] = 0
        if random.chance(0.03):
            # A variant's diagonal, or its broad line.
            x, y = random.choice([(1, 1), (1, -1), (1, 0), (0, 1)])
            is_broad = x * y == 0 or random.chance(0.3)
            tone = random.uniform(0.1, 0.3 if is_broad else 0.6)
            width = random.randint(10, 22) if is_broad else random.randint(1, 2)
            cv2.line(self.ink, pixel(0.5 - x, 0.5 - y), pixel(0.5 + x, 0.5 + y), tone, width)
        if not self.is_screen and random.chance(0.35):
            self.show_through()

    def show_through(self) -> None:
        """The other side of the sheet: a puzzle's digit, or any print."""
        random, front = self.random, self.ink
        self.ink = np.zeros_like(front)
        if random.chance(0.45):
            glyph = self.font[random.choice("123456789")][:, ::-1]
            place = random.gauss(0.5, 0.12), random.gauss(0.5, 0.08)
            self.stamp(glyph, *place, random.uniform(0.4, 0.7), random.uniform(0.06, 0.24))
        else:
            height, tone = random.uniform(0.15, 0.9), random.uniform(0.04, 0.18)
            for _ in range(random.randint(1, round(1.5 / height))):
                glyph = self.font[random.choice("123456789" + LETTERS)]
                place = random.random(), random.random()
                self.stamp(glyph[:, :: random.choice([-1, -1, 1])], *place, height, tone)
        self.ink = front + cv2.GaussianBlur(self.ink, (0, 0), random.uniform(0.8, 2))

    def rule(self) -> None:
        """The lines around the cell, some of which may be a box's or the grid's."""
        random = self.random
        # The reader cuts small digits out closely, and some apps have no lines.
        if random.chance(0.1 if self.is_screen else 0.01):
            return
        thin, thick = random.choice([1, 1, 2, 2, 3]), random.randint(2, 10)
        faint, strong = random.uniform(0.08, 1), random.uniform(0.5, 1.2)
        if self.is_screen and random.chance(0.15):
            thin, faint = random.randint(1, 6), random.uniform(-0.5, 0.1)
            strong = random.choice([faint, strong])
        # Thin lines may be dotted, or stop short of the crossings.
        along = np.ones(CANVAS, bool)
        if random.chance(0.05):
            along = np.arange(CANVAS) // random.randint(1, 4) % 2 == 0
        elif self.is_screen and random.chance(0.08):
            along = abs(np.arange(CANVAS) - CANVAS / 2) < random.uniform(0.1, 0.4) * CELL
        for ink in self.ink, self.ink.T:
            heavy = random.choice([None, EDGE, EDGE + CELL])
            for at in EDGE, EDGE + CELL:
                width, tone = (thick, strong) if at == heavy else (thin, faint)
                ink[at - width // 2 : at - width // 2 + width, along | (at == heavy)] = tone
                if at == heavy and random.chance(0.15):
                    outside = slice(0, at) if at == EDGE else slice(at, CANVAS)
                    ink[outside] = random.choice([0, strong])

    def digit(self, digit: int, *, is_written: bool, strength: float = 1) -> None:
        random = self.random
        if is_written:
            height, tone = random.uniform(0.33, 0.92), random.uniform(0.28, 1.2) * strength
            spread = min(0.09, 0.14 - 0.08 * height)
            x, y = random.gauss(0.5, spread), random.gauss(0.5, spread - 0.02)
            self.stamp(self.glyphs.written(digit, random), x, y, height, tone, 1)
            return
        x, y = random.gauss(0.5, 0.025), random.gauss(0.5, 0.04)
        glyph, height = self.font[str(digit)], random.triangular(0.27, 0.86, 0.48)
        tone = random.uniform(0.35 if self.is_screen else 0.7, 1.1)
        if self.is_screen and random.chance(0.06):
            # An outline, a glow or a shadow.
            halo = cv2.dilate(np.pad(glyph, 3), np.ones((7, 7), np.uint8))
            offset, behind = random.choice([0, 0, 0.02]), random.uniform(-0.6, 0.5)
            if random.chance(0.3):
                behind, tone = 1, random.uniform(-0.4, 0.3)
            self.stamp(halo, x + offset, y + offset, height * 1.12, behind, 0)
        self.stamp(glyph, x, y, height, tone)

    def muddle(self) -> None:
        """A digit that nobody could be sure of: one on top of another, or one scribbled out."""
        random, paper = self.random, self.ink.copy()
        first, second = random.sample(DIGITS, 2)
        if random.chance(0.5):
            height, share = random.uniform(0.4, 0.75), random.uniform(0.4, 0.6)
            self.stamp(self.font[str(first)], 0.5, 0.5, height, 1, 0)
            under, self.ink = self.ink, paper
            self.stamp(self.font[str(second)], 0.5, 0.5, height, 1, 0)
            self.ink = share * under + (1 - share) * self.ink
            return
        height, tone = random.uniform(0.5, 0.8), random.uniform(0.5, 1.1)
        self.stamp(self.glyphs.written(first, random), 0.5, 0.5, height, tone, 1)
        if random.chance(0.4):
            self.stamp(self.glyphs.written(second, random), 0.5, 0.5, height, tone, 1)
        else:
            turns = range(random.randint(4, 10))
            ends = [
                pixel(random.gauss(0.25 + it % 2 / 2, 0.08), random.uniform(0.2, 0.8))
                for it in turns
            ]
            cv2.polylines(self.ink, [np.array(ends)], False, tone, random.randint(1, 3))

    def mark_places(
        self, digits: list[int], style: str, height: float
    ) -> tuple[list[Place], float]:
        """Where marks go, from the cell's centre, and how high they can be there."""
        random = self.random
        step = random.uniform(min(max(0.22, height * 1.15), 0.32), 0.345)
        if style == "keypad":
            order = random.choice([[0, 1, 2]] * 9 + [[2, 1, 0]])
            places = [((it - 1) % 3 - 1, order[(it - 1) // 3] - 1) for it in digits]
            return [(x * step, y * step) for x, y in places], height
        if style in ("edge", "scattered"):
            places = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
            if style == "scattered":
                places[:6] = random.sample(places[:6], 6)
            return [(x * step, y * step) for x, y in places[: len(digits)]], height
        per_row = random.choice([4, 5, 9, 9] if style == "centre" else [3, 4, 5])
        pitch, rows = random.uniform(0.68, 0.95), math.ceil(len(digits) / per_row)
        height = min(height, 0.27, 0.9 / pitch / min(per_row, len(digits)))
        top = -0.42 if style == "top" else 0.45 - 1.2 * rows * height
        offsets = []
        for at in range(len(digits)):
            row, column = divmod(at, per_row)
            across = min(per_row, len(digits) - row * per_row)
            x = (column - (across - 1) / 2) * pitch * height
            if style == "centre":
                offsets.append((x, (row - (rows - 1) / 2) * 1.25 * height))
            else:
                x = (column + 0.5) * pitch * height - 0.43 if style == "top" else x
                offsets.append((x, top + (row * 1.2 + 0.5) * height))
        return offsets, height

    def marks(self, digits: list[int], style: str, *, is_written: bool) -> None:
        random = self.random
        # Marks must stand out from a shaded cell.
        paper = max(0, float(np.median(self.ink[EDGE:-EDGE, EDGE:-EDGE])))
        tone = random.uniform(paper + (0.22 if self.is_screen else 0.42), 1)
        height = random.uniform(0.17, 0.32) if is_written else random.triangular(0.12, 0.32, 0.2)
        offsets, height = self.mark_places(digits, style, height)
        font = random.choice(self.glyphs.scripts) if random.chance(0.06) else self.font
        shift = random.gauss(0.5, 0.012), random.gauss(0.5, 0.018)
        for digit, (x, y) in zip(digits, offsets, strict=True):
            if is_written:
                x, y = random.gauss(x, 0.02), random.gauss(y, 0.02)
            x, y = self.marked[digit] = x + shift[0], y + shift[1]
            if is_written:
                pen = np.ones((random.randint(1, 3),) * 2, np.uint8)
                glyph = cv2.dilate(self.glyphs.written(digit, random), pen)
                self.stamp(glyph, x, y, height * random.uniform(0.9, 1.1), tone, 0.7)
            elif style == "keypad" and self.is_screen and random.chance(0.07):
                self.highlighted_mark(font[str(digit)], x, y, height)
            else:
                own = random.uniform(tone, 1) if random.chance(0.1) else tone
                self.stamp(font[str(digit)], x, y, height, own)

    def highlighted_mark(self, glyph: Raster, x: float, y: float, height: float) -> None:
        """A mark on a square or a disc, as apps show the chosen digit or a hint."""
        random, half = self.random, max(0.14, 0.6 * height)
        behind, tone = (
            (random.uniform(0.6, 1), 0) if random.chance(0.4) else (random.uniform(0.1, 0.5), 1)
        )
        if random.chance(0.5):
            cv2.circle(self.ink, pixel(x, y), round(1.1 * half * CELL), behind, -1)
        else:
            cv2.rectangle(
                self.ink, pixel(x - half, y - half), pixel(x + half, y + half), behind, -1
            )
        self.stamp(glyph, x, y, height, tone)

    def any_marks(self, *, is_written: bool) -> None:
        random, digits = self.random, self.some_marks()
        styles = {"keypad": 11, "centre": 4, "edge": 2, "top": 1, "bottom": 0.5, "both": 1.5}
        if is_written:
            styles = {"keypad": 2, "centre": 1, "scattered": 4, "top": 3, "bottom": 1}
            digits = sorted(random.sample(digits, min(len(digits), 4)))
        style = random.choices(list(styles), list(styles.values()))[0]
        if style == "both":
            random.shuffle(digits)
            corners = min(4, len(digits) // 2)
            self.marks(sorted(digits[:corners]), "edge", is_written=False)
            style, digits = "centre", sorted(digits[corners:])
        self.marks(digits, style, is_written=is_written)

    def cage(self) -> None:
        """The dashed outline of a killer cage, and perhaps its sum."""
        random = self.random
        inset, tone = random.uniform(0.06, 0.13), random.uniform(0.4, 1)
        dash, width = random.randint(2, 6), random.choice([1, 1, 2])
        dashes = (np.arange(CANVAS) + random.randint(0, 9)) % (2 * dash) < dash
        closed = [random.chance(0.6) for _ in range(4)]
        closed[random.randrange(4)] = True
        near, far = pixel(inset, 1 - inset)
        for ink, sides, ends in (
            (self.ink, closed[:2], closed[2:]),
            (self.ink.T, closed[2:], closed),
        ):
            along = dashes.copy()
            along[: near if ends[0] else 0] = False
            along[far if ends[1] else CANVAS :] = False
            for at, is_closed in zip((near, far - width), sides, strict=True):
                if is_closed:
                    ink[at : at + width, along] = tone
        if closed[0] and closed[2] and random.chance(0.8):
            height, figures = random.uniform(0.14, 0.24), str(random.randint(3, 35))
            corner = pixel(0.08 + 0.75 * height * len(figures), 0.1 + height)
            cv2.rectangle(self.ink, pixel(0.05, 0.05), corner, 0, -1)
            for at, figure in enumerate(figures):
                x = 0.07 + 0.75 * height * (at + 0.5)
                self.stamp(self.font[figure], x, 0.07 + height / 2, height, 1)

    def other(self) -> None:
        """What no Sudoku has: a letter, a number of two figures, lines of text, or a muddle."""
        random = self.random
        if random.chance(0.45):
            self.muddle()
        elif random.chance(0.45):
            self.stamp(self.font[random.choice(LETTERS)], 0.5, 0.5, random.uniform(0.4, 0.75), 1)
        elif random.chance(0.6):
            height = random.uniform(0.36, 0.55)
            for side, figures in (-1, "1123"), (1, "0123456789"):
                x = 0.5 + side * 0.37 * height
                self.stamp(self.font[random.choice(figures)], x, 0.5, height, 1)
        else:
            height, top = random.uniform(0.25, 0.4), random.uniform(0, 0.3)
            for y in np.arange(top, 1.1, 1.5 * height):
                for x in np.arange(0, 1.1, height):
                    self.stamp(self.font[random.choice(LETTERS)], x, y, height, 1)

    def blemish(self) -> None:
        """Specks, creases, and strokes that stray in from other cells."""
        random = self.random
        if random.chance(0.12):
            for _ in range(random.randint(1, 3)):
                place = pixel(random.random(), random.random())
                cv2.circle(self.ink, place, random.randint(0, 2), random.uniform(0.2, 0.9), -1)
        if random.chance(0.06):
            ends = [(-0.3, random.uniform(-0.3, 1.3)), (1.3, random.uniform(-0.3, 1.3))]
            order = random.choice([1, -1])
            start, end = (pixel(*it[::order]) for it in ends)
            crease = np.zeros_like(self.ink)
            cv2.line(crease, start, end, random.uniform(-0.25, 0.3), random.randint(1, 4))
            self.ink += cv2.blur(crease, (3, 3))
        if random.chance(0.15):
            x, y = random.choice([(0, 1), (0, -1), (0, -1), (0.9, 0), (-0.9, 0)])
            glyph = self.glyphs.written(random.choice(DIGITS), random)
            reach = random.uniform(0.72, 0.95)
            self.stamp(glyph, 0.5 + x * reach, 0.5 + y * reach, 0.75, random.uniform(0.4, 1), 1)

    def some_marks(self) -> list[int]:
        count = self.random.choice([1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9])
        return sorted(self.random.sample(DIGITS, count))

    def anything(self) -> Truth:
        """Fills the cell with something of any class."""
        random = self.random
        kind = random.choices([BLANK, 1, MARKS, OTHER], [18, 66, 18 if self.is_screen else 8, 5])[0]
        truth = Truth(kind, is_written=random.chance(0.06 if self.is_screen else 0.55))
        self.shade(has_marks=kind == MARKS)
        self.rule()
        if kind == 1:
            truth.content = random.choice(DIGITS)
            if truth.is_written and random.chance(0.08):
                self.marks(self.some_marks()[:3], random.choice(["edge", "top"]), is_written=True)
            elif truth.is_written and random.chance(0.08):
                # What is left of a digit that was rubbed out.
                self.digit(random.choice(DIGITS), is_written=True, strength=0.15)
            self.digit(truth.content, is_written=truth.is_written)
        elif kind == MARKS:
            self.any_marks(is_written=truth.is_written)
        elif kind == OTHER:
            self.other()
        if kind != OTHER and random.chance(0.2 if kind == BLANK else 0.02):
            truth.is_caged = True
            self.cage()
        if not self.is_screen:
            self.blemish()
        return truth

    def only_marks(self) -> None:
        """Fills the cell with pencil marks, or now and then with nothing."""
        self.shade(has_marks=True)
        self.rule()
        if self.random.chance(0.98 if self.is_screen else 0.85):
            self.any_marks(is_written=not self.is_screen and self.random.chance(0.75))
        if not self.is_screen:
            self.blemish()
