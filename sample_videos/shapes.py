"""Vehicles, people and buildings as flat-coloured faces. Metres; x is forward, y is left and z is up."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.float64]
Colour = tuple[float, float, float]  # BGR

GLASS, RUBBER, SKIN, HAIR = (52, 44, 38), (24, 24, 24), (125, 150, 195), (25, 25, 30)


class Face(NamedTuple):
    points: Points  # anticlockwise as seen from outside
    colour: Colour


def _outline(back: float, front: float, half: float, z: float, bevel: float, side: float = 0.0) -> Points:
    xs = back + bevel, front - bevel, front, front, front - bevel, back + bevel, back, back
    ys = np.array([-half, -half, bevel - half, half - bevel, half, half, half - bevel, bevel - half]) + side
    return np.column_stack([xs, ys, np.full(8, z)])


def _loft(low: Points, high: Points, sides: Colour, top: Colour | None, corners: Colour | None = None) -> list[Face]:
    walls = [np.array([low[i], low[(i + 1) % 8], high[(i + 1) % 8], high[i]]) for i in range(8)]
    faces = [Face(wall, corners if corners and i % 2 else sides) for i, wall in enumerate(walls)]
    return faces + ([Face(high, top)] if top else [])


def _block(
    back: float, front: float, half: float, low: float, high: float, colour: Colour, side: float = 0.0
) -> list[Face]:
    bevel = min(half / 3, 0.08)
    return _loft(
        _outline(back, front, half, low, bevel, side), _outline(back, front, half, high, bevel, side), colour, colour
    )


def _flanks(outline: ArrayLike, half: float, colour: Colour) -> list[Face]:
    """A patch on both sides, from points along and up."""
    x, z = np.transpose(outline)
    return [Face(np.column_stack([x, np.full(len(x), sign * half), z])[::-sign], colour) for sign in (-1, 1)]


def _ends(x: float, left: float, right: float, low: float, high: float, colour: Colour) -> Face:
    corners = np.array([(x, right, low), (x, left, low), (x, left, high), (x, right, high)])
    return Face(corners if x > 0 else corners[::-1], colour)


def _pane(back: float, front: float, low: float, high: float) -> ArrayLike:
    return [(back, low), (front, low), (front, high), (back, high)]


def _trim(length: float, half: float, wheel: float) -> list[Face]:
    """Wheels, lamps and a grille."""
    turn, faces = np.linspace(0, 2 * np.pi, 12, endpoint=False), []
    for x in (-0.3 * length, 0.31 * length):
        for radius, colour in ((wheel * 1.12, RUBBER), (wheel * 0.55, (150, 150, 150))):
            faces += _flanks(np.column_stack([x + radius * np.cos(turn), wheel + radius * np.sin(turn)]), half, colour)
    for x, lamp in ((length / 2, (225, 230, 230)), (-length / 2, (30, 30, 150))):
        faces += [_ends(x, y + 0.17, y - 0.17, 0.58, 0.76, lamp) for y in (0.3 - half, half - 0.3)]
        faces.append(_ends(x, 0.35, -0.35, 0.3, 0.6, RUBBER))
    return faces


def car(paint: Colour, *, van: bool = False) -> list[Face]:
    length, half, waist, roof = (4.9, 0.95, 1.15, 1.95) if van else (4.5, 0.9, 0.92, 1.45)
    (rear, screen), (roof_rear, roof_front) = ((-2.4, 1.85), (-2.25, 1.1)) if van else ((-1.75, 1.15), (-1.0, 0.35))
    end = length / 2
    faces = _loft(_outline(-end, end, half, 0.18, 0.3), _outline(-end, end, half, 0.72, 0.3), paint, None)
    faces += _loft(
        _outline(-end, end, half, 0.72, 0.3), _outline(0.12 - end, end - 0.25, half - 0.08, waist, 0.35), paint, paint
    )
    low, high = (
        _outline(rear, screen, half - 0.08, waist, 0.14),
        _outline(roof_rear, roof_front, half - 0.27, roof, 0.1),
    )
    faces += _trim(length, half, 0.32) + _loft(low, high, GLASS, paint, paint)
    for x in (-1.3, 0.1) if van else (-0.3,):  # pillars
        for sign in (-1, 1):
            ys = sign * np.array([half - 0.08, half - 0.08, half - 0.27, half - 0.27])
            faces.append(
                Face(np.column_stack([[x, x + 0.14, x + 0.14, x], ys, [waist, waist, roof, roof]])[::-sign], paint)
            )
    return faces if van else [*faces, Face(_outline(-0.3, 0.15, 0.36, roof, 0.04), GLASS)]


def bus(paint: Colour) -> list[Face]:
    faces = _block(-5.5, 5.5, 1.25, 0.25, 1.4, paint) + _block(-5.5, 5.5, 1.25, 1.4, 3.0, (215, 215, 210))
    for x in np.arange(-5.1, 4.5, 1.5):
        faces += _flanks(_pane(x, x + 1.38, 1.45, 2.6), 1.25, GLASS)
    faces += [_ends(x, 1.1, -1.1, 1.3, 2.7, GLASS) for x in (-5.5, 5.5)] + _trim(11, 1.25, 0.48)
    return (
        faces
        + _block(-1.2, 1.4, 0.85, 3.0, 3.22, (185, 185, 182))
        + [Face(_outline(3, 3.8, 0.35, 3, 0.02), (130, 130, 130))]
    )


def truck(paint: Colour) -> list[Face]:
    faces = _block(1.6, 3.2, 1.05, 0.35, 2.25, paint) + _flanks(_pane(2.1, 3.05, 1.35, 2.05), 1.05, GLASS)
    faces += [
        _ends(3.2, 0.9, -0.9, 1.3, 2.1, GLASS),
        *_block(-3.2, 1.6, 0.95, 0.3, 0.9, RUBBER),
        *_trim(6.4, 1.05, 0.42),
    ]
    return faces + _block(-3.2, 1.45, 1.12, 0.95, 3.0, (195, 195, 190))


def person(shirt: Colour, trousers: Colour, stride: float) -> list[Face]:
    """`stride` is how far the left foot is ahead."""

    def limb(side: float, low: float, high: float, swing: float, half: float, colour: Colour) -> list[Face]:
        foot = _outline(swing - half, swing + half, half * 0.8, low, half / 3, side)
        return _loft(foot, _outline(-half, half, half, high, half / 3, side), colour, colour)

    faces = limb(0.1, 0, 0.9, stride, 0.09, trousers) + limb(-0.1, 0, 0.9, -stride, 0.09, trousers)
    faces += limb(0.25, 0.8, 1.38, -stride * 0.7, 0.05, SKIN) + limb(-0.25, 0.8, 1.38, stride * 0.7, 0.05, SKIN)
    faces += _loft(_outline(-0.13, 0.13, 0.19, 0.85, 0.06), _outline(-0.13, 0.13, 0.26, 1.44, 0.08), shirt, shirt)
    return faces + _block(-0.08, 0.09, 0.08, 1.46, 1.6, SKIN) + _block(-0.11, 0.09, 0.1, 1.59, 1.72, HAIR)


def building(length: float, depth: float, floors: int, walls: Colour, roof: Colour) -> list[Face]:
    end, half, height = length / 2, depth / 2, 3.0 * floors + 0.6
    faces = _block(-end, end, half, 0, height, walls)
    for z in np.arange(floors) * 3.0 + 1:
        for x in np.arange(1.2 - end, end - 2, 2.6):
            faces += _flanks(_pane(x, x + 1.5, z, z + 1.4), half, (105, 88, 72))
        for y in np.arange(1.2 - half, half - 2, 3.0):
            faces += [_ends(x, y + 1.4, y, z, z + 1.4, (105, 88, 72)) for x in (-end, end)]
    for sign in (-1, 1):  # a pitched roof, in strips of slightly different tiles
        for i, x in enumerate(np.linspace(-end, end, 24, endpoint=False)):
            edge, after, shade = sign * (half + 0.3), x + length / 24, 1 + 0.035 * np.sin(i * i)
            strip = np.array([(x, edge, height), (after, edge, height), (after, 0, height + 2), (x, 0, height + 2)])
            faces.append(Face(strip[::-sign], (roof[0] * shade, roof[1] * shade, roof[2] * shade)))
    gable = np.array([(end, -half, height), (end, half, height), (end, 0, height + 2)])
    return [Face(gable, walls), Face(gable[::-1] * (-1, 1, 1), walls), *faces]
