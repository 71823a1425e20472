"""The network files (.ssn) that arcshot's planner plays, as NumPy arrays."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._library import Name, c_text, call, ffi, lib, network_file, text_of
from .export import Layer, check_layers

_INT16 = np.iinfo(np.int16)
INPUT_NAMES = tuple(text_of(lib.ss_input_names).split())
"""What one robot observes, in order."""
ACTION_NAMES = tuple(text_of(lib.ss_action_name(action)) for action in range(lib.ACTIONS))


class Network(NamedTuple):
    """Two perceptrons, with "relu" in every layer but the last. `export.run_layers` runs either."""

    policy: Sequence[Layer]
    """From one robot's observation to a logit for each action."""
    value: Sequence[Layer]
    """From the observations of both sides' leaders, one after the other, to the worth of the state for each side."""
    recipe: str = ""
    """How it was made."""


def _activations(depth: int) -> list[Any]:
    return ["relu"] * (depth - 1) + ["linear"]


def _storage(net: Any, number: int) -> tuple[NDArray[np.int16], NDArray[np.intp], NDArray[np.int16]]:
    """A layer's weights in C, the place among them of each unit's weight for each input, and its biases."""
    layer, inputs, outputs = net.layers + number, net.shape.widths[number], net.shape.widths[number + 1]
    rows = [lib.weight_of(layer, unit, 0) - layer.weights for unit in range(outputs)]
    columns = [lib.weight_of(layer, 0, column) - layer.weights for column in range(inputs)]
    weights = np.frombuffer(ffi.buffer(layer.weights[0 : layer.inputs * layer.outputs]), np.int16)
    return weights, np.add.outer(rows, columns), np.frombuffer(ffi.buffer(layer.biases[0:outputs]), np.int16)


def _layers_of(net: Any) -> list[Layer]:
    layers, step = [], np.float32(1 / lib.WEIGHT_STEPS)
    for number, activation in enumerate(_activations(net.shape.depth)):
        weights, places, biases = _storage(net, number)
        layers.append(Layer(weights[places] * step, biases * step, activation))
    return layers


def read_network(path: Name | None = None) -> Network:
    """Without a path, arcshot's own. An older file gets today's inputs and actions."""
    file = [lib.ss_default_network()] if path is None else network_file(path)
    read = ffi.gc(lib.ss_network_read(file), lib.free)
    return Network(_layers_of(read.policy), _layers_of(read.value), ffi.unpack(read.recipe, read.recipe_size).decode(errors="replace"))


def _shape(name: str, layers: Sequence[Layer], inputs: int, outputs: int) -> Any:
    check_layers(name, layers, inputs, outputs, lib.WIDEST, -_INT16.min / lib.WEIGHT_STEPS)
    if len(layers) > lib.MOST_LAYERS or [layer.activation for layer in layers] != _activations(len(layers)):
        raise ValueError(f'{name} may have {lib.MOST_LAYERS} layers, of which the last is "linear" and all others are "relu"')
    return [(len(layers), [inputs, *(np.size(layer.biases) for layer in layers)])]


def write_network(path: Name, network: Network) -> None:
    """Write a file that `network=FILE` plays, in place of any that is there. Numbers are rounded to 1/1024."""
    shapes = _shape("the policy", network.policy, lib.INPUTS, lib.ACTIONS), _shape("the value", network.value, 2 * lib.INPUTS, 2)
    made = ffi.gc(lib.ss_network_new(*shapes), lib.free)
    for net, layers in (made.policy, network.policy), (made.value, network.value):
        for number, layer in enumerate(layers):
            weights, places, biases = _storage(net, number)
            steps = (np.rint(np.asarray(part, np.float64) * lib.WEIGHT_STEPS) for part in layer[:2])
            weights[places], biases[:] = (np.minimum(part, _INT16.max) for part in steps)
    file = ffi.new("ss_network *", lib.file_of_network(made, c_text(network.recipe)))
    with ffi.gc(file.bytes, lib.free) as content:
        if not lib.ss_network_check(file):
            raise ValueError(f"{os.fspath(path)}: {text_of(file.fault)}")
        call(lib.write_file, c_text(path), content, file.size)
