"""The web pages. Each is one file that loads nothing from elsewhere."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent


@cache
def page(name: str) -> bytes:
    """The page of this name, with the shared style and script and its own."""
    frame, style, body, common, script = (
        (_FOLDER / file).read_text("utf-8")
        for file in ("frame.html", "style.css", f"{name}.html", "common.js", f"{name}.js")
    )
    return frame.format(style=style, body=body, script=common + script).encode()
