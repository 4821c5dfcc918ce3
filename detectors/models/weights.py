"""Skysift's weight files: safetensors, with classes, recipe and format version in the header."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from safetensors import SafetensorError, safe_open

from ..errors import SkysiftError, reason
from ..folders import replacing
from ..training.recipe import Recipe

if TYPE_CHECKING:
    from ..networks.base import Network

FORMAT = 1


class Header(msgspec.Struct, frozen=True):
    format: int
    names: tuple[str, ...]
    recipe: Recipe


def save_weights(network: "Network", recipe: Recipe, path: Path) -> None:
    from safetensors.torch import save

    tensors = {name: tensor.detach().cpu().contiguous() for name, tensor in network.state_dict().items()}
    header = msgspec.json.encode(Header(FORMAT, network.names, recipe)).decode()
    with replacing(path) as draft:
        draft.write_bytes(save(tensors, {"skysift": header}))


def read_header(path: Path) -> Header:
    try:
        with safe_open(path, "numpy") as file:
            values = msgspec.json.decode((file.metadata() or {})["skysift"])
        if values["format"] > FORMAT:
            raise SkysiftError(f"{path} has format {values['format']}, which needs a newer Skysift")
        return msgspec.convert(values, Header)
    except KeyError:
        raise SkysiftError(f"{path} was not written by 'skysift train'") from None
    except (SafetensorError, OSError, msgspec.DecodeError) as error:
        raise SkysiftError(f"cannot read {path}: {reason(error)}") from None


def load_weights(path: Path) -> "Network":
    from safetensors.torch import load_file

    from ..networks.build import build_network

    header = read_header(path)
    network = build_network(header.recipe.network, header.names)
    try:
        network.load_state_dict(load_file(path))
    except RuntimeError:
        raise SkysiftError(f"{path} does not hold the network that its header describes") from None
    return network.eval()
