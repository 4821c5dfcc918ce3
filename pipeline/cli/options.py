"""Command-line options, made from the settings' own declarations."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click
import msgspec

from skysift import configs
from skysift.detectors.settings import DetectorSettings, descriptions, layer

from ..settings import Settings

F = TypeVar("F", bound=Callable[..., Any])

DETECTION = DetectorSettings.__struct_fields__
FINDINGS = ("jsonl", "geojson", "csv", "alert", "alert_dir")
PUBLISHING = ("cot", "publish", "publish_images", "secret_key", "allow")


def setting_options(names: Sequence[str], **defaults: Any) -> Callable[[F], F]:
    """Add an option for each setting, then --preset and --config. An option that is not given is None."""

    def decorate(command: F) -> F:
        click.option("--config", metavar="FILE", help="A YAML file of settings; flags override it.")(command)
        presets = "|".join(configs.bundled("presets"))
        click.option("--preset", metavar=presets, help="Settings to start from.")(command)
        for name in reversed(names):
            about, flag = descriptions(Settings)[name], name.replace("_", "-")
            default = defaults.get(name, getattr(Settings(), name))
            if isinstance(default, bool):
                click.option(f"--{flag}/--no-{flag}", default=None, help=about.description)(command)
                continue
            flags = ("-o", f"--{flag}") if name == "output" else (f"--{flag}",)
            text = f"{about.description}  [default: {default}]" if default else about.description
            click.option(*flags, metavar=about.title, multiple=default == (), help=text)(command)
        return command

    return decorate


def chosen(options: Mapping[str, Any], **defaults: Any) -> dict[str, Any]:
    """Layer a command's options over its config file and preset. Other commands' settings are left out."""
    given = {name: value for name, value in options.items() if value not in (None, ())}
    settings = msgspec.structs.asdict(layer(Settings, given, defaults))
    return {name: value for name, value in settings.items() if name in options}
