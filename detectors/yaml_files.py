"""Reading of the YAML files that users write: configs, recipes and data set descriptions."""

from pathlib import Path
from typing import Any

import yaml

from .errors import UsageError, reason

MAX_BYTES = 1_000_000


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise UsageError(f"{path} is over the limit of 1 MB")
        values = yaml.safe_load(text)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {reason(error)}") from None
    except yaml.MarkedYAMLError as error:
        line = f" line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{line}: {error.problem}") from None
    except yaml.YAMLError as error:
        raise UsageError(f"{path} is not YAML text: {reason(error)}") from None
    if not isinstance(values, dict | None):
        raise UsageError(f"{path} must hold lines of the form 'name: value'")
    return values or {}
