"""The demo clip, its truth and telemetry, and the code that renders them."""

from pathlib import Path

DEMO_CLIP = Path(__file__).with_name("town.mp4")
DEMO_TRUTH = DEMO_CLIP.with_suffix(".txt")
DEMO_TELEMETRY = DEMO_CLIP.with_suffix(".srt")
