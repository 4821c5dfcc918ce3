"""The demo's town: a main road along x, a side road along y, a car park, a square, and what moves on them."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

from skysift.detectors.images import Pixels

from . import shapes
from .shapes import Colour, Face, Points

WEST, SOUTH, EAST, NORTH = -110, -50, 110, 110
DENSITY = 16  # pixels of ground texture in a metre
SUN = np.array([0.35, -0.3, 0.89])  # towards it
TO_TEXTURE = np.array([[DENSITY, 0, -WEST * DENSITY], [0, -DENSITY, NORTH * DENSITY], [0, 0, 1.0]])

_PAINTS = [(232, 232, 230)] * 4 + [
    (40, 38, 36),
    (60, 55, 50),
    (170, 168, 165),
    (45, 40, 165),
    (140, 85, 45),
    (120, 120, 122),
]
_SHIRTS = [(225, 225, 225), (50, 50, 190), (160, 100, 50), (40, 40, 40), (70, 180, 215), (35, 35, 45), (150, 130, 215)]
_ASPHALT, _PAVING, _WHITE = (112, 110, 108), (160, 166, 172), (205, 208, 208)


@dataclass(frozen=True)
class Thing:
    shape: Callable[[float], list[Face]]  # at a time in seconds
    place: tuple[float, float]
    heading: float = 0.0  # degrees anticlockwise from east
    speed: float = 0.0
    name: str | None = None  # its VisDrone class

    def faces(self, seconds: float) -> list[Face]:
        cos, sin = np.cos(np.radians(self.heading)), np.sin(np.radians(self.heading))
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        origin = np.array([*self.place, 0]) + turn[0] * self.speed * seconds
        return [Face(face.points @ turn + origin, face.colour) for face in self.shape(seconds)]


def _rigid(faces: list[Face]) -> Callable[[float], list[Face]]:
    return lambda _: faces


def _walking(shirt: Colour, trousers: Colour, phase: float, seconds: float) -> list[Face]:
    return shapes.person(shirt, trousers, 0.3 * np.sin(6 * seconds + phase))


def populate(rng: np.random.Generator) -> list[Thing]:
    things = []

    def vehicle(x: float, y: float, heading: float, speed: float = 0.0, name: str | None = None) -> None:
        name, paint = name or ("van" if rng.random() < 0.12 else "car"), _PAINTS[rng.integers(len(_PAINTS))]
        larger = {"bus": shapes.bus((70, 140, 50)), "truck": shapes.truck((150, 80, 30))}
        things.append(
            Thing(_rigid(larger.get(name) or shapes.car(paint, van=name == "van")), (x, y), heading, speed, name)
        )

    def walker(x: float, y: float, heading: float) -> None:
        trousers = (60, 45, 35) if rng.random() < 0.5 else (30, 30, 30)
        shape = partial(_walking, _SHIRTS[rng.integers(len(_SHIRTS))], trousers, rng.uniform(0, 6))
        things.append(Thing(shape, (x, y), heading, rng.uniform(1.0, 1.5), "pedestrian"))

    for y, heading, speed in ((-5.3, 0, 7), (-1.8, 0, 10), (1.8, 180, 10.5), (5.3, 180, 7.5)):
        for i, x in enumerate(np.arange(-140, 140, 21.0)):
            large = {(-5.3, 4): "bus", (5.3, 9): "truck", (5.3, 6): "bus", (-5.3, 7): "truck"}.get((y, i))
            vehicle(x + rng.uniform(-4, 4), y + rng.uniform(-0.2, 0.2), heading, speed, large)
    for i in range(4):
        vehicle(12.2, 17.5 + 6.4 * i, 270)
        vehicle(15.8, -17.5 - 6.4 * i, 90)
    for y, x in itertools.product((16.5, 27.5, 33), np.arange(-43.6, 3, 2.8)):
        if rng.random() < 0.62:
            vehicle(x, y + rng.uniform(-0.2, 0.2), rng.choice([90, 270]) + rng.uniform(-3, 3))
    vehicle(-30, 22, 0, 2.5)
    for _ in range(18):
        walker(rng.uniform(-50, 55), rng.choice([-1, 1]) * rng.uniform(8.2, 10.2), rng.choice([0, 180]))
    for _ in range(16):
        walker(rng.uniform(30, 46), rng.uniform(21, 26), rng.uniform(0, 360))
    roofs = [(78, 92, 150), (112, 104, 100), (85, 108, 160), (125, 118, 108)]
    places = [
        *itertools.product((-92, -66, -40, -10, 38, 64, 90), (50, 74, 98)),
        (-66, 24),
        (72, 24),
        (-24, -29),
        (44, -29),
    ]
    for place in places:
        house = shapes.building(
            rng.uniform(18, 23),
            11,
            1 if place[1] < 0 else int(rng.integers(2, 4)),
            (185, 200, 210),
            roofs[rng.integers(4)],
        )
        things.append(Thing(_rigid(house), place))
    return things


def plant(rng: np.random.Generator) -> Points:
    """Each tree's x, y and radius."""
    rows = [(x, y) for y in (39.5, 62, 86) for x in np.arange(-105, 105, 6.5)]
    rows += [(x, -18.5) for x in np.arange(-80, 80, 7.5)] + [(x, y) for x in (-51, 56) for y in np.arange(15, 38, 5.5)]
    trees = np.array([(x, y, 2.5) for x, y in rows if abs(x - 14) > 8 and rng.random() < 0.85])
    return trees + rng.uniform(-0.6, 0.6, trees.shape)


def clouds(rng: np.random.Generator, shape: tuple[int, ...], *scales: int) -> NDArray[np.float32]:
    """Smooth noise with features of these sizes in pixels."""
    layers = [rng.standard_normal((shape[0] // scale + 2, shape[1] // scale + 2), np.float32) for scale in scales]
    return np.mean([cv2.resize(layer, shape[1::-1], interpolation=cv2.INTER_CUBIC) for layer in layers], 0)


def ground(rng: np.random.Generator) -> Pixels:
    shape = (NORTH - SOUTH) * DENSITY, (EAST - WEST) * DENSITY
    image = (
        (np.array([70, 112, 88]) + clouds(rng, shape, 3, 9, 40, 150)[..., None] * (12, 14, 22))
        .clip(0, 255)
        .astype(np.uint8)
    )

    def area(bounds: Sequence[float], colour: Colour) -> None:
        west, south, east, north = bounds
        corners = (np.array([(west, north, 1), (east, south, 1)]) @ TO_TEXTURE.T)[:, :2].round().astype(int).clip(0)
        image[corners[0, 1] : corners[1, 1], corners[0, 0] : corners[1, 0]] = colour

    bounds: Sequence[float]
    for bounds in ((WEST, -11, EAST, 11), (7.5, SOUTH, 20.5, NORTH), (20, 11, 53, 36)):
        area(bounds, _PAVING)
    for x in np.arange(21, 53, 4.0):
        area((x, 11, x + 0.2, 36), (140, 145, 152))
    for y in np.arange(12, 36, 4.0):
        area((20, y, 53, y + 0.2), (140, 145, 152))
    for bounds in ((WEST, -7.3, EAST, 7.3), (10.3, SOUTH, 17.7, NORTH), (-46, 13.5, 5.5, 36), (5, 19.5, 11, 24.5)):
        area(bounds, _ASPHALT)
    for west, east in ((WEST, 3), (25, EAST)):
        for y in (-0.2, 0.1):
            area((west, y, east, y + 0.12), (70, 170, 200))
        for x, y in itertools.product(np.arange(west, east - 2, 6.0), (-3.6, 3.5)):
            area((x, y, x + 2.2, y + 0.14), _WHITE)
    for x, y in itertools.product((4.5, 20), np.arange(-6.8, 6.8, 1.0)):
        area((x, y, x + 3.5, y + 0.45), _WHITE)
    for x, y in itertools.product(np.arange(10.7, 17.4, 1.0), (-11, 8)):
        area((x, y, x + 0.45, y + 3), _WHITE)
    for south, north in ((SOUTH, -13), (13, NORTH)):
        area((13.93, south, 14.07, north), (70, 170, 200))
    for x, y in itertools.product(np.arange(-45, 4, 2.8), (14, 25, 30.5)):
        area((x, y, x + 0.12, y + 5), _WHITE)
    wear = 1 + 0.07 * clouds(rng, shape, 2, 12, 70, 260)
    return (image * wear[..., None]).clip(0, 255).astype(np.uint8)
