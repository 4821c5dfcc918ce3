"""The detector's settings, and how a preset, a config file and explicit values are layered."""

import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_type_hints

import msgspec
from msgspec import Meta, Struct

from skysift import configs

from .errors import UsageError
from .yaml_files import read_yaml


def about(description: str, form: str = "", **limits: Any) -> Meta:
    """Describe a setting. `form` stands for its value in `--help`, and in the message about a wrong one."""
    return Meta(description=description, title=form, **limits)


class DetectorSettings(Struct, frozen=True, kw_only=True):
    model: Annotated[
        str,
        about(
            "A bundled model, a .pt, .onnx or .safetensors file, an OpenVINO folder or hf://OWNER/REPO/FILE.",
            "NAME_OR_PATH",
        ),
    ] = "skysift-n"
    device: Annotated[
        str, about("Where the network runs.", "auto|cpu|cuda[:N]", pattern=r"^(auto|cpu|cuda(:[0-9]{1,3})?)$")
    ] = "auto"
    backend: Annotated[
        Literal["auto", "openvino", "torch"],
        about("auto is OpenVINO on a CPU and torch on a GPU.", "auto|openvino|torch"),
    ] = "auto"
    conf: Annotated[float, about("Lowest score to report.", "0.001..1", ge=0.001, le=1)] = 0.25
    classes: Annotated[
        tuple[str, ...], about("Report only these classes; 'person' and 'vehicle' cover several.", "NAME,...")
    ] = ()
    scale: Annotated[float, about("Resize frames by this factor for detection.", "0.05..4", ge=0.05, le=4)] = 1.0
    tile: Annotated[
        Literal["auto", "off"] | Annotated[int, Meta(ge=160, le=4096)],
        about("Largest side of a tile, in pixels.", "auto|off|160..4096"),
    ] = "auto"
    nms: Annotated[
        Literal["gaussian", "linear", "hard"], about("How overlapping boxes are suppressed.", "gaussian|linear|hard")
    ] = "gaussian"
    looks: Annotated[
        int, about("Average this many looks at each frame: more accurate, and slower.", "1..3", ge=1, le=3)
    ] = 1


S = TypeVar("S", bound=Struct)


def descriptions(kind: type[Struct]) -> dict[str, Meta]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name].__metadata__[0] for name in kind.__struct_fields__}


def _as_typed(name: str, value: Any) -> Any:
    """Accept the forms that people write a value in."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if name == "telemetry":
        given = value if isinstance(value, list | tuple) else [] if value is None else [value]
        return ["off" if each is False else str(each) for each in given]
    if name in ("classes", "alert"):
        words = value if isinstance(value, list | tuple | set) else [] if value is None else [value]
        return [part.strip() for word in words for part in str(word).split(",") if part.strip()]
    if name == "tile" and isinstance(value, str) and value.isdecimal():
        return int(value)
    if name in ("tile", "publish") and value is False:  # how YAML reads "off"
        return "off"
    return value.item() if hasattr(value, "item") else value  # NumPy's scalars


def _checked(kind: type[Struct], values: Mapping[str, Any], origin: str) -> dict[str, Any]:
    known, checked = descriptions(kind), {}
    for key, value in values.items():
        name = str(key).replace("-", "_")
        if name not in known:
            hint = "".join(f"; did you mean {near!r}?" for near in difflib.get_close_matches(name.lower(), known, 1))
            raise UsageError(f"{origin}unknown setting {key!r}{hint}")
        try:
            checked[name] = getattr(msgspec.convert({name: _as_typed(name, value)}, kind, strict=False), name)
        except msgspec.ValidationError:
            shown = repr(value)[:60] if isinstance(value, str | int | float | None) else f"a {type(value).__name__}"
            raise UsageError(f"{origin}{name} must be {known[name].title or 'true or false'}, not {shown}") from None
    return checked


def layer(kind: type[S], values: Mapping[str, Any], defaults: Mapping[str, Any] | None = None) -> S:
    """Build settings from `values`, over the file that their `config` names, over their `preset`, over `defaults`."""
    given = dict(values)
    config = given.pop("config", None)
    stored = read_yaml(Path(config)) if config else {}
    stored_preset = stored.pop("preset", None)
    preset, presets = str(given.pop("preset", None) or stored_preset or "default"), configs.bundled("presets")
    if preset not in presets:
        raise UsageError(f"unknown preset {preset!r}; there are {', '.join(presets)}")
    base = dict(defaults or {}) | _checked(kind, read_yaml(presets[preset]), f"preset {preset}: ")
    return kind(**base | _checked(kind, stored, f"{config}: ") | _checked(kind, given, ""))
