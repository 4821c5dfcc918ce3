"""Starting a network from another model's weights."""

from torch import Tensor

from ..errors import UsageError
from ..models.files import ModelFiles
from ..models.loading import load_network
from ..networks.base import Network

NECK = ("lateral.", "descend.", "mix.", "refine.", "gate.", "look.")  # what a sift design's `widths` size


def _widen(key: str, own: Tensor, given: Tensor) -> None:
    """Keep the given channels, deaf to the added ones, so that the wider network starts with the same output."""
    if key.startswith("look.") and own.ndim == 2:  # its inputs are nine points' channels, end to end
        own, given = own.view(len(own), 9, -1), given.view(len(given), 9, -1)
    own[: len(given)] = 0
    own[tuple(slice(size) for size in given.shape)] = given


def inherit(network: Network, start: ModelFiles) -> None:
    """Copy a model's weights. Each class keeps what was learnt under its name, and new classes start afresh."""
    source = load_network(start)
    given = source.state_dict()
    if any(key.startswith("refine.") for key in given.keys() - network.state_dict().keys()):
        raise UsageError(f"{start.name} is deeper than the network that this recipe describes")
    by_class = {f"{layer}.{part}" for layer in network.class_layers() for part in ("weight", "bias")}
    for key, own in network.state_dict().items():
        theirs = given.get(key)
        if theirs is not None and key in by_class and own.shape[1:] == theirs.shape[1:]:
            for name in set(network.names) & set(source.names):
                own[network.names.index(name)] = theirs[source.names.index(name)]
        elif theirs is not None and own.shape == theirs.shape:
            own.copy_(theirs)
        elif theirs is not None and key.startswith(NECK) and all(map(int.__ge__, own.shape, theirs.shape)):
            _widen(key, own, theirs)
        elif theirs is None and key.startswith("refine."):
            continue  # an added block passes its input on until it has learnt something
        # Ultralytics sizes a class branch by the number of classes, so with many new ones all of it starts afresh.
        elif key not in by_class and not key.startswith("class_branches."):
            raise UsageError(f"{start.name} is not the network that this recipe describes")
