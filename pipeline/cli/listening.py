"""The commands for the receiving side of ZeroMQ."""

import contextlib
import itertools
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from ..settings import DEFAULT_ENDPOINT


@click.command()
@click.argument("endpoints", nargs=-1, metavar="[ENDPOINT]...")
@click.option("--stream", "streams", multiple=True, metavar="NAME", help="Only this stream; may be repeated.")
@click.option("--latest", is_flag=True, help="Skip to each stream's newest frame when behind.")
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after N messages.")
@click.option("--server-key", metavar="FILE", help="The publisher's public key.")
@click.option("--secret-key", metavar="FILE", help="This subscriber's own secret key.")
def listen(
    endpoints: Sequence[str],
    streams: Sequence[str],
    latest: bool,
    count: int | None,
    server_key: str | None,
    secret_key: str | None,
) -> None:
    """Print published messages as JSON Lines. The default endpoint is the one that 'run' publishes on."""
    from ..subscriber import Subscriber

    with (
        contextlib.suppress(KeyboardInterrupt),
        Subscriber(
            endpoints or DEFAULT_ENDPOINT, streams=streams, latest=latest, server_key=server_key, secret_key=secret_key
        ) as subscriber,
    ):
        for envelope in itertools.islice(subscriber.envelopes, count):
            sys.stdout.buffer.write(envelope.json + b"\n")
            sys.stdout.buffer.flush()
        subscriber.check()


@click.command()
@click.argument("name", type=click.Path(path_type=Path))
def keys(name: Path) -> None:
    """Make a key pair for encrypted publishing: NAME.key to hand out, and NAME.key_secret to keep."""
    from ..keys import make_keys

    for path in make_keys(name):
        click.echo(path)


@click.command()
def schema() -> None:
    """Print the messages' JSON Schema."""
    from ..messages import json_schema
    from .reports import print_json

    print_json(json_schema())


COMMANDS = (listen, keys, schema)
