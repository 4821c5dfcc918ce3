"""The commands that make and measure models."""

import contextlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

import click
import msgspec

from skysift import configs
from skysift.detectors.errors import UsageError
from skysift.detectors.settings import DetectorSettings, layer

from ..settings import Settings
from .console import progress, say
from .options import DETECTION, chosen, setting_options

T = TypeVar("T")
_PATH = click.Path(path_type=Path)
_POSITIVE = click.FloatRange(0, 1e6, min_open=True)


def _counted(items: Iterable[T], total: int, title: str) -> Iterator[T]:
    with progress(title, total) as update:
        for done, item in enumerate(items, 1):
            update(done, f"{done} of {total} images")
            yield item


@click.command("eval")
@click.option(
    "--data", required=True, metavar="DATA", help="A VisDrone, YOLO or COCO data set, or 'visdrone' to download it."
)
@click.option("--results", type=_PATH, metavar="DIR", help="Score VisDrone result files, and run no model.")
@click.option("--protocol", type=click.Choice(["visdrone", "ultralytics"]), default="visdrone", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@setting_options([*DETECTION, "track", "tracker", "fps"])
def score(
    data: str, results: Path | None, protocol: Literal["visdrone", "ultralytics"], as_json: bool, **options: Any
) -> None:
    """Score a model, or result files, against labelled images. On sequences, score tracks too."""
    settings = Settings(**chosen(options))
    if results and options["model"]:
        raise UsageError("give --model or --results, not both")
    from ..evaluation import evaluate
    from .reports import print_json, print_precision, print_tracking

    report, tracking = evaluate(data, settings, results, protocol, _counted)
    if as_json:
        print_json(msgspec.structs.asdict(report) | {"tracking": tracking})
        return
    print_precision(report)
    if tracking:
        print_tracking(tracking)


@click.command()
@click.argument("model")
@click.option("-o", "--output", type=_PATH, required=True, metavar="DIR", help="The folder to write.")
@click.option("--int8", is_flag=True, help="Quantise to INT8, which is faster on a CPU.")
@click.option("--calibrate", type=_PATH, metavar="DATA", help="A folder of images like those that it will see.")
def export(model: str, output: Path, int8: bool, calibrate: Path | None) -> None:
    """Write a .pt or .safetensors MODEL as an OpenVINO folder, which --model accepts."""
    if int8 != bool(calibrate):
        raise UsageError("--int8 and --calibrate DATA go together")
    from skysift.detectors.models.export import export_model

    with contextlib.redirect_stdout(sys.stderr):  # NNCF draws its progress on standard output
        export_model(model, output, calibrate)
    say(f"wrote {output}")


@click.command()
@click.argument("recipe")
@click.option(
    "--data", required=True, metavar="DATA", help="A VisDrone, YOLO or COCO data set, or 'visdrone' to download it."
)
@click.option("-o", "--output", type=_PATH, metavar="DIR", help="The run's folder.  [default: runs/RECIPE]")
@click.option("--minutes", type=_POSITIVE, help="Train for this long in all.")
@click.option("--epochs", type=_POSITIVE, help="Train for this many epochs, and not the recipe's.")
@click.option("--model", metavar="NAME_OR_PATH", help="Fine-tune these weights; the classes may differ.")
@click.option("--device", default="auto", metavar="auto|cpu|cuda[:N]", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
def train(
    recipe: str,
    data: str,
    output: Path | None,
    minutes: float | None,
    epochs: float | None,
    model: str | None,
    device: str,
    seed: int,
) -> None:
    """Train a bundled RECIPE, or one in a YAML file. The same command resumes a run that was cut short."""
    from skysift.detectors.training.recipe import read_recipe

    if minutes and epochs:
        raise UsageError("give --minutes or --epochs, not both")
    plan, device = read_recipe(recipe), layer(DetectorSettings, {"device": device}).device
    plan, folder = (
        msgspec.structs.replace(plan, epochs=epochs or plan.epochs),
        output or Path("runs", Path(recipe).stem),
    )
    from skysift.detectors.training import run
    from skysift.detectors.training.trainer import WEIGHTS, Progress

    from .reports import print_precision

    with progress("train", 1.0) as update:

        def show(state: Progress) -> None:
            update(state.done, f"step {state.step}, loss {state.loss:.2f}")

        report = run.train(plan, data, folder, minutes=minutes, start=model, device=device, seed=seed, on_step=show)
    if report:
        print_precision(report)
    say(f"wrote {folder / WEIGHTS}")


@click.command()
def models() -> None:
    """List the bundled models, training recipes and presets."""
    from skysift.detectors.models.files import bundled_models
    from skysift.detectors.models.weights import read_header

    click.echo("models, for --model:")
    for model in bundled_models():
        assert model.weights
        click.echo(f"  {model.name:12} {', '.join(read_header(model.weights).names)}")
    for kind, use in (("recipes", "train"), ("presets", "--preset")):
        click.echo(f"{kind}, for {use}:")
        for name, path in configs.bundled(kind).items():  # type: ignore[arg-type]
            click.echo(f"  {name:12} {path.read_text().splitlines()[0].lstrip('# ').partition('. ')[0].rstrip('.')}")


COMMANDS = (train, score, export, models)
