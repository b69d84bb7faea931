"""Writes the encoder with eight bits a weight and an activation. No scale depends on more than one word piece.

A few of RoBERTa's activations are forty times the rest, which would leave the rest almost no precision. So each
layer's inputs are levelled first, which changes nothing in full precision.
"""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from .encoder import Encoder, encode
from .encoder_graph import write_graph
from .examples import Example
from .graph_writer import GraphWriter

MOST_WEIGHT = 64
"""Half the range, which keeps sums from overflowing on processors without VNNI."""
LEAST_GELU = -0.17


def inputs_seen(encoder: Encoder, sample: Sequence[Example]) -> dict[nn.Module, Tensor]:
    """The inputs of each linear layer but those that follow a GELU."""
    seen: dict[nn.Module, list[Tensor]] = {}
    hooks = [
        linear.register_forward_pre_hook(lambda module, inputs: seen.setdefault(module, []).append(inputs[0][0]))
        for layer in encoder.layers
        for linear in (layer.attend, layer.mix, layer.widen)
    ]
    for example in sample:
        encode(encoder, [example])
    for hook in hooks:
        hook.remove()
    return {linear: torch.cat(inputs) for linear, inputs in seen.items()}


def product(write: GraphWriter, inputs: str, least: float, most: float, weight: Tensor, bias: Tensor) -> str:
    """A linear layer in whole numbers, for inputs from `least` to `most`."""
    step = (most - least) / 255
    zero = torch.tensor(round(-least / step), dtype=torch.uint8)
    scales = weight.abs().amax(1) / MOST_WEIGHT
    rounded = (weight / scales[:, None]).round().to(torch.int8).T
    quantised = write("QuantizeLinear", inputs, step, zero)
    return write("microsoft.MatMulIntegerToFloat", quantised, rounded, step, scales, zero, "", bias)


def levelled_by_channel(write: GraphWriter, inputs: str, linear: nn.Linear, seen: Tensor) -> str:
    """Centres each input channel, and moves half of its excess range into the weights."""
    least, most = seen.aminmax(dim=0)
    middle, reach = (least + most) / 2, ((most - least) / 2).clamp(min=0.1)
    scale = (reach / linear.weight.abs().amax(0)).sqrt()
    limit = (reach / scale).max().item()
    levelled = write("Mul", write("Sub", inputs, middle), 1 / scale)
    return product(write, levelled, -limit, limit, linear.weight * scale, linear.bias + linear.weight @ middle)


def levelled_by_piece(write: GraphWriter, inputs: str, linear: nn.Linear) -> str:
    """Gives each word piece a scale of its own. The inputs come from a GELU, so their size is their maximum."""
    size = write("Max", write("ReduceMax", inputs, [-1]), 1.0)
    levelled = write("Mul", inputs, write("Reciprocal", size))
    outputs = product(write, levelled, LEAST_GELU, 1, linear.weight, torch.zeros_like(linear.bias))
    return write("Add", write("Mul", outputs, size), linear.bias)


@torch.no_grad()
def write_encoder(encoder: Encoder, sample: Sequence[Example], path: Path) -> None:
    seen = inputs_seen(encoder, sample)

    def in_eight_bits(write: GraphWriter, inputs: str, linear: nn.Linear) -> str:
        if linear in seen:
            return levelled_by_channel(write, inputs, linear, seen[linear])
        return levelled_by_piece(write, inputs, linear)

    write_graph(GraphWriter(), encoder, in_eight_bits, path)
