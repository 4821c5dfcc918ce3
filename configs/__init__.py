"""Presets, training recipes and a commented example config."""

from pathlib import Path
from typing import Literal


def bundled(kind: Literal["presets", "recipes"]) -> dict[str, Path]:
    return {path.stem: path for path in sorted((Path(__file__).parent / kind).glob("*.yaml"))}
