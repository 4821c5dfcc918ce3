"""The download behind `--data visdrone`."""

import logging
import os
import shutil
import tempfile
import urllib.request
import zipfile
from http.client import HTTPException
from pathlib import Path

from ..errors import SkysiftError, reason
from ..folders import cache_folder

MIRROR = "https://github.com/ultralytics/assets/releases/download/v0.0.0"

log = logging.getLogger("skysift")


def fetch_visdrone(split: str) -> Path:
    """Return the folder of a VisDrone2019-DET split, raw annotations included, downloading it the first time."""
    name = f"VisDrone2019-DET-{split}"
    folder = cache_folder() / "data" / name
    if folder.is_dir():
        return folder
    url = f"{os.environ.get('SKYSIFT_VISDRONE_URL', MIRROR).rstrip('/')}/{name}.zip"
    log.info("downloading %s into %s; VisDrone is for research and non-commercial use", name, folder.parent)
    folder.parent.mkdir(exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            archive = Path(scratch, "archive.zip")
            with urllib.request.urlopen(url, timeout=30) as response, archive.open("wb") as file:
                shutil.copyfileobj(response, file)
            with zipfile.ZipFile(archive) as contents:
                contents.extractall(scratch)
            Path(scratch, name).rename(folder)
    except (OSError, HTTPException, zipfile.BadZipFile) as error:
        raise SkysiftError(f"cannot download {name}: {reason(error)}") from None
    return folder
