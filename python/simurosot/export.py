"""A feed-forward network as a C team that builds for every host."""

import os
import shutil
import subprocess
import textwrap
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._environment import ACTIONS, Layout
from ._library import PROGRAM, Error, choice, lib

Activation: TypeAlias = Literal["linear", "relu", "tanh"]
MOST_WEIGHTS = 1_000_000
_SOURCES = Path(__file__).with_name("exported")


class Layer(NamedTuple):
    """activation(weights @ inputs + biases). The weights have a row for each output, as in PyTorch."""

    weights: ArrayLike
    biases: ArrayLike
    activation: Activation = "linear"


def run_layers(layers: Sequence[Layer], observations: ArrayLike) -> NDArray[np.float32]:
    """What the network answers, before it is clipped to -1..1."""
    values = np.asarray(observations, np.float64)
    for weights, biases, activation in layers:
        values = values @ np.asarray(weights, np.float32).T + np.asarray(biases, np.float32)
        values = np.tanh(values) if activation == "tanh" else np.maximum(values, 0) if activation == "relu" else values
    return values.astype(np.float32)


def check_layers(name: str, layers: Sequence[Layer], inputs: int, outputs: int, widest: int, largest: float) -> None:
    if not layers:
        raise ValueError(f"{name} has no layers")
    width = inputs
    for number, (weights, biases, activation) in enumerate(layers):
        layer, shape = f"{name}'s layer {number}", np.shape(weights)
        choice(f"{layer}: the activation", activation, get_args(Activation))
        if shape[1:] != (width,) or np.shape(biases) != shape[:1]:
            raise ValueError(f"{layer} needs weights (N, {width}) and biases (N,), not {shape} and {np.shape(biases)}")
        width = shape[0]
        if not 1 <= width <= widest:
            raise ValueError(f"{layer} has {width} outputs, and may have 1 to {widest}")
        if not all((np.abs(part) <= largest).all() for part in (weights, biases)):
            raise ValueError(f"{layer} holds a number that is not finite, or is beyond {largest:g} either way")
    if width != outputs:
        raise ValueError(f"{name}'s last layer has {width} outputs, and needs {outputs}")


def _c_array(name: str, numbers: ArrayLike) -> str:
    items = " ".join(f"{number:.8e}F," for number in np.asarray(numbers, np.float32).flat)
    return f"static const float {name}[] = {{\n{textwrap.fill(items, 100, initial_indent='    ', subsequent_indent='    ')}\n}};\n"


def _weights_header(layers: Sequence[Layer], layout: Layout) -> str:
    arrays, rows = "", ""
    for i, (weights, biases, activation) in enumerate(layers):
        arrays += _c_array(f"weights_{i}", weights) + _c_array(f"biases_{i}", biases)
        outputs, inputs = np.shape(weights)
        rows += f"    {{{inputs}, {outputs}, weights_{i}, biases_{i}, NETWORK_{activation.upper()}}},\n"
    action = f"POLICY_{ACTIONS[layout.action].upper()}"
    return (
        '/* The trained policy. Export it again to change it. */\n#include "network.h"\n#include "policy.h"\n\n'
        f"static const policy_layout layout = {{{layout.robot}, {layout.others:#x}, {layout.repeat}, {action}, {layout.effort}}};\n\n"
        f"{arrays}\nenum {{ LAYER_COUNT = {len(layers)} }};\nstatic const network_layer layers[LAYER_COUNT] = {{\n{rows}}};\n"
    )


def export_team(folder: str | os.PathLike[str], layers: Sequence[Layer], layout: Layout) -> None:
    """Make a project as `simurosot new` does, whose team is the network. `layout` is the environment's.

    The folder must not exist yet, and its last part names the team.
    """
    if ACTIONS[layout.action] == "planner":
        raise ValueError("a policy with the planner's actions is a network file: see simurosot.network.write_network")
    inputs = lib.policy_inputs([layout.for_c()])
    check_layers("the network", layers, inputs, layout.action_size, lib.NETWORK_WIDEST, float(np.finfo(np.float32).max))
    if sum(np.size(layer.weights) for layer in layers) > MOST_WEIGHTS:
        raise ValueError(f"the network has more than {MOST_WEIGHTS} weights")
    project = Path(folder).absolute()
    words = [str(PROGRAM), "new", str(project), "--rules", layout.rules]
    made = subprocess.run(words, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if made.returncode != 0:
        raise Error(made.stderr.strip().removeprefix("simurosot: "))
    try:
        sample = np.random.default_rng(1).uniform(-1, 1, inputs).astype(np.float32)
        blanks = {"name": project.name, "sample": _c_array("sample", sample) + _c_array("expected", run_layers(layers, sample))}
        for name in "team.c", "test_team.c":
            (project / name).write_text(Template((_SOURCES / f"{name}.in").read_text()).substitute(blanks))
        for name in "network.h", "policy.h":
            shutil.copyfile(_SOURCES / name, project / name)
        (project / "weights.h").write_text(_weights_header(layers, layout))
        (project / "baseline.json").unlink()  # It is the template's.
        with open(project / "simurosot.ini", "a") as stated:
            stated.write(f"delay = {layout.delay}\n")
    except BaseException:
        shutil.rmtree(project)
        raise
