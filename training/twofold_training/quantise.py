"""Writes the encoder with eight bits a weight.

The runtime rounds each layer's input to eight bits too, with one scale for the whole passage. A few of RoBERTa's
activations are forty times the rest, which leaves the rest almost no precision: its word vectors come out half
wrong. The two wrappers here level the inputs first, change nothing in full precision, and cut that to a tenth.
"""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from .encoder import Encoder, encode
from .examples import Example
from .graphs import export


class LevelledChannels(nn.Module):
    """Centres each input channel, and moves half of its excess range into the weights."""

    def __init__(self, linear: nn.Linear, inputs: Tensor) -> None:
        super().__init__()
        mean = inputs.mean(0)
        scale = ((inputs - mean).abs().amax(0).clamp(min=0.1) / linear.weight.abs().amax(0)).sqrt()
        self.scale, self.shift = nn.Parameter(1 / scale), nn.Parameter(-mean / scale)
        self.weight = nn.Parameter(linear.weight * scale)
        self.bias = nn.Parameter(linear.bias + linear.weight @ mean)

    def forward(self, inputs: Tensor) -> Tensor:
        return functional.linear(inputs * self.scale + self.shift, self.weight, self.bias)


class LevelledPieces(nn.Module):
    """Gives each word piece a scale of its own. The inputs come from a GELU, so their size is their maximum."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear

    def forward(self, inputs: Tensor) -> Tensor:
        size = inputs.amax(-1, keepdim=True).clamp(min=1)
        return functional.linear(inputs * (1 / size), self.linear.weight) * size + self.linear.bias


class EncoderGraph(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, embeddings: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
        return self.encoder.from_embeddings(embeddings, starts, ends, None)


@torch.no_grad()
def levelled(encoder: Encoder, sample: Sequence[Example]) -> Encoder:
    encoder = copy.deepcopy(encoder)
    seen: dict[nn.Module, list[Tensor]] = {}
    for linear in (module for module in encoder.modules() if isinstance(module, nn.Linear)):
        linear.register_forward_pre_hook(lambda module, inputs: seen.setdefault(module, []).append(inputs[0][0]))
    for example in sample:
        encode(encoder, [example])
    for layer in encoder.layers:
        for name in ("attend", "widen"):
            linear = cast(nn.Linear, layer.get_submodule(name))
            layer.set_submodule(name, LevelledChannels(linear, torch.cat(seen[linear])))
        layer.set_submodule("narrow", LevelledPieces(cast(nn.Linear, layer.narrow)))
    return encoder


def write_encoder(encoder: Encoder, sample: Sequence[Example], path: Path) -> None:
    full, partial = path.with_suffix(".full"), path.with_suffix(".part")
    embeddings = torch.zeros(1, 5, encoder.pieces.embedding_dim)
    inputs = {"embeddings": embeddings, "starts": torch.tensor([[1, 2]]), "ends": torch.tensor([[2, 4]])}
    export(EncoderGraph(levelled(encoder, sample)), inputs, ("vectors",), full)
    # The reduced range keeps sums from overflowing on processors without VNNI.
    quantize_dynamic(full, partial, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    full.unlink()
    partial.replace(path)
