"""Renders the demo flight, its exact truth and its telemetry: `python -m skysift.sample_videos.render`."""

from collections.abc import Sequence
from pathlib import Path

import av
import cv2
import numpy as np

from skysift.detectors.data.visdrone import NAMES
from skysift.detectors.images import Pixels
from skysift.pipeline.geo.earth import travel
from skysift.pipeline.geo.locator import VIDEO_WIDTH

from . import DEMO_CLIP, DEMO_TELEMETRY, town
from .shapes import Face, Points

WIDTH, HEIGHT, RATE, FRAMES = 1280, 720, 30, 180
OVER = 2  # drawn this many times larger, then shrunk
FOCAL = 1050 * OVER
ORIGIN = (47.0, 8.0)  # the town is made up, and so is its place
SHIFT = 4  # bits of a coordinate that are under a pixel


class Camera:
    """It flies east, sinks a little and turns, looking north and down."""

    def __init__(self, seconds: float) -> None:
        self.place = np.array([-6 + 3.2 * seconds, -36 + 0.6 * seconds, 52 - 0.5 * seconds])
        yaw, pitch = np.radians(-12 + 2.5 * seconds + 0.4 * np.sin(2 * seconds)), np.radians(48)
        self.yaw, self.pitch = np.degrees([yaw, -pitch])
        ahead = np.array([np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), -np.sin(pitch)])
        right = np.array([np.cos(yaw), -np.sin(yaw), 0])
        lens = np.array([[FOCAL, 0, WIDTH * OVER / 2], [0, FOCAL, HEIGHT * OVER / 2], [0, 0, 1]])
        self.matrix = lens @ np.array([right, np.cross(ahead, right), ahead])
        self.from_ground = np.column_stack([self.matrix[:, :2], -self.matrix @ self.place])

    def project(self, points: Points) -> Points:
        seen = (points - self.place) @ self.matrix.T
        return seen[:, :2] / np.maximum(seen[:, 2:], 1)


def _fill(image: Pixels, outline: Points, colour: Sequence[float]) -> None:
    cv2.fillConvexPoly(image, (outline * (1 << SHIFT)).astype(np.int32), colour, cv2.LINE_8, SHIFT)


def _shadow(shade: Pixels, camera: Camera, points: Points) -> None:
    cast = np.vstack([points - np.outer(points[:, 2] / town.SUN[2], town.SUN), points * (1, 1, 0)])
    _fill(shade, cv2.convexHull(camera.project(cast).astype(np.float32))[:, 0].astype(np.float64), (140,))


def _draw(image: Pixels, camera: Camera, faces: list[Face]) -> None:
    corners = np.array([face.points[:3] for face in faces])
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    light = 0.66 + 0.38 * (normals @ town.SUN / np.linalg.norm(normals, axis=1)).clip(-0.2)
    for i in np.flatnonzero((normals * (camera.place - corners[:, 0])).sum(1) > 0):
        _fill(image, camera.project(faces[i].points), (np.array(faces[i].colour) * light[i]).tolist())


def _crown(tree: Points, rng: np.random.Generator) -> tuple[Points, Points]:
    """Tufts of leaves, lowest first, and their colours."""
    out = rng.standard_normal((700, 3))
    out /= np.linalg.norm(out, axis=1, keepdims=True)
    out = out[np.argsort(out[:, 2] - out[:, 1])]
    light = (0.75 + 0.4 * out @ town.SUN) * rng.uniform(0.6, 1.3, len(out))
    lumps = 1 + 0.13 * np.sin(out @ rng.normal(0, 4, (3, 4))).sum(1, keepdims=True) / 2
    return (*tree[:2], 3.4) + out * tree[2] * lumps * rng.uniform(0.8, 1, (len(out), 1)), np.outer(
        light, (48, 98, rng.uniform(58, 85))
    )


def write_telemetry(path: Path = DEMO_TELEMETRY, frames: int = FRAMES) -> None:
    """Write the camera's exact poses, five a second, as a DJI aircraft's subtitles."""
    with path.open("w") as file:
        for number, index in enumerate(range(0, frames + 1, RATE // 5), 1):
            camera = Camera(seconds := index / RATE)
            (lat, lon), height = travel(ORIGIN, camera.place[1::-1]), camera.place[2]
            times = f"00:00:{seconds:06.3f} --> 00:00:{seconds + 0.2:06.3f}".replace(".", ",")
            file.write(
                f"{number}\n{times}\n[focal_len: {VIDEO_WIDTH * FOCAL / OVER / WIDTH:.2f}] [latitude: {lat:.7f}] "
                f"[longitude: {lon:.7f}] [rel_alt: {height:.3f} abs_alt: {height + 500:.3f}] "
                f"[gb_yaw: {camera.yaw:.2f} gb_pitch: {camera.pitch:.2f} gb_roll: 0.0]\n\n"
            )


def render(path: Path = DEMO_CLIP, frames: int = FRAMES) -> None:
    """Write the clip, and beside it VisDrone-MOT rows that give the whole extent of each object in view."""
    rng = np.random.default_rng(3)
    ground, things = town.ground(rng), town.populate(rng)
    crowns, size = [_crown(tree, rng) for tree in town.plant(rng)], np.array([WIDTH, HEIGHT]) * OVER
    with av.open(str(path), "w") as video, path.with_suffix(".txt").open("w") as truth:
        stream = video.add_stream("libx264", RATE, {"preset": "medium", "crf": "23", "g": "30", "bf": "0"})
        context = stream.codec_context
        context.width, context.height, context.pix_fmt, context.colorspace = WIDTH, HEIGHT, "yuv420p", 6
        for index in range(frames):
            camera = Camera(index / RATE)
            image = np.asarray(
                cv2.warpPerspective(ground, camera.from_ground @ np.linalg.inv(town.TO_TEXTURE), size.tolist()),
                np.uint8,
            )
            shade, queue = np.full(image.shape[:2], 255, np.uint8), list[tuple[Points, list[Face] | Points]]()
            for number, thing in enumerate(things, 1):
                faces = thing.faces(index / RATE)
                points = np.vstack([face.points for face in faces])
                low, high = camera.project(points).min(0), camera.project(points).max(0)
                if (high > -100).all() and (low < size + 100).all():
                    queue.append((points, faces))
                (left, top), (width, height) = low.clip(0, size) / OVER, (high.clip(0, size) - low.clip(0, size)) / OVER
                if thing.name and min(width, height) >= 2:
                    cut, category = int((low < 0).any() or (high > size).any()), NAMES.index(thing.name) + 1
                    truth.write(
                        f"{index + 1},{number},{left:.1f},{top:.1f},{width:.1f},{height:.1f},1,{category},{cut},0\n"
                    )
            queue += [
                crown for crown in crowns if (np.abs(camera.project(crown[0][:1]) - size / 2) < size / 2 + 250).all()
            ]
            for points, _ in queue:
                _shadow(shade, camera, points)
            image = np.asarray(
                cv2.multiply(image, cv2.cvtColor(cv2.blur(shade, (5, 5)), cv2.COLOR_GRAY2BGR), scale=1 / 255), np.uint8
            )
            for points, look in sorted(queue, key=lambda item: -np.linalg.norm(item[0].mean(0)[:2] - camera.place[:2])):
                if isinstance(look, list):
                    _draw(image, camera, look)
                    continue
                radius = round(0.27 * FOCAL / np.linalg.norm(points[0] - camera.place) * (1 << SHIFT))
                for centre, colour in zip(
                    (camera.project(points) * (1 << SHIFT)).astype(int).tolist(), look.tolist(), strict=True
                ):
                    cv2.circle(image, centre, radius, colour, -1, cv2.LINE_8, SHIFT)
            small = cv2.resize(cv2.GaussianBlur(image, (3, 3), 0.8), (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(np.asarray(small, np.uint8), "bgr24")))
        video.mux(stream.encode())


if __name__ == "__main__":
    render()
    write_telemetry()
