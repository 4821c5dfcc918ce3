"""The `skysift` command."""

import logging
import os
import signal
import sys
from typing import NoReturn

import click

from skysift.detectors.errors import SkysiftError, UsageError, reason

from . import listening, models, video
from .console import LogHandler, say


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="skysift")
def skysift() -> None:
    """Find and follow small objects in drone video, live or recorded."""


for module in (video, listening, models):
    for command in module.COMMANDS:
        skysift.add_command(command)


def _run() -> int:
    try:
        return skysift.main(prog_name="skysift", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.ClickException as error:
        cause, status = error.format_message(), error.exit_code
    except SkysiftError as error:
        cause, status = str(error), 2 if isinstance(error, UsageError) else 1
    except (click.Abort, KeyboardInterrupt):
        cause, status = "interrupted", 1
    except OSError as error:
        cause, status = f"{error.filename}: {reason(error)}" if error.filename else reason(error), 1
    except MemoryError:
        cause, status = "out of memory; try a smaller --tile or --scale", 1
    say(f"skysift: {cause}")
    return status


def main() -> NoReturn:
    log = logging.getLogger("skysift")
    log.addHandler(LogHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    status = _run()
    # Outputs are closed by now. Threads that are inside FFmpeg or a network cannot be interrupted, and are not awaited.
    logging.shutdown()
    sys.stdout.flush()
    os._exit(status)
