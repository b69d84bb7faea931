"""Writes the encoder with eight bits a weight and an activation, to read several passages at once.

Reading the weights takes as long as a dozen word pieces do, so passages go through end to end. Yet none affects
another: attention runs within each, and no scale depends on more than one word piece.

A few of RoBERTa's activations are forty times the rest, which would leave the rest almost no precision. So each
layer's inputs are levelled first, which changes nothing in full precision.
"""

from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from torch import Tensor, nn

from .encoder import HEADS, Encoder, Layer, encode
from .examples import Example
from .graph_writer import GraphWriter

MOST_WEIGHT = 64
"""Half the range, which keeps sums from overflowing on processors without VNNI."""
LEAST_GELU = -0.17

Seen = dict[nn.Module, Tensor]


def inputs_seen(encoder: Encoder, sample: Sequence[Example]) -> Seen:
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


def levelled_by_channel(write: GraphWriter, inputs: str, linear: nn.Linear, seen: Seen) -> str:
    """Centres each input channel, and moves half of its excess range into the weights."""
    least, most = seen[linear].aminmax(dim=0)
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


def normalised(write: GraphWriter, inputs: str, norm: nn.LayerNorm) -> str:
    return write("LayerNormalization", inputs, norm.weight, norm.bias)


def write_layer(write: GraphWriter, pieces: str, layer: Layer, seen: Seen) -> str:
    width = layer.mix.in_features

    def attention(write: GraphWriter, joined: str) -> str:
        heads = write("Transpose", write("Reshape", joined, [0, 3 * HEADS, -1]), perm=[1, 0, 2])
        query, key, value = (write("Slice", heads, [HEADS * part], [HEADS * (part + 1)]) for part in range(3))
        scores = write("microsoft.FusedMatMul", query, key, transB=1, alpha=(width // HEADS) ** -0.5)
        attended = write("MatMul", write("Softmax", scores), value)
        return write("Reshape", write("Transpose", attended, perm=[1, 0, 2]), [0, -1])

    attended = write.piecewise(attention, (levelled_by_channel(write, pieces, layer.attend, seen), "lengths"))
    mixed = levelled_by_channel(write, attended, layer.mix, seen)
    pieces = normalised(write, write("Add", pieces, mixed), layer.mix_norm)
    widened = write("Gelu", levelled_by_channel(write, pieces, layer.widen, seen))
    return normalised(write, write("Add", pieces, levelled_by_piece(write, widened, layer.narrow)), layer.norm)


@torch.no_grad()
def write_encoder(encoder: Encoder, sample: Sequence[Example], path: Path) -> None:
    """The graph takes the `embeddings` of all the passages' pieces and the `lengths` of the passages, with the
    `starts` and `ends` of their words and the `counts` of those. It gives the `vectors` of all the words."""

    def placed(write: GraphWriter, embeddings: str) -> str:
        return write("Add", embeddings, write("Slice", encoder.places, [0], write("Shape", embeddings, end=1)))

    def words(write: GraphWriter, pieces: str, starts: str, ends: str) -> str:
        place = write("Slice", torch.arange(len(encoder.places)).float(), [0], write("Shape", pieces, end=1))
        within = write("And", write("LessOrEqual", starts, place), write("Less", place, ends))
        total = write("MatMul", write("Cast", within, to=TensorProto.FLOAT), pieces)
        return write("Div", total, write("Max", write("Sub", ends, starts), 1.0))

    write, seen = GraphWriter(), inputs_seen(encoder, sample)
    pieces = normalised(write, write.piecewise(placed, ("embeddings", "lengths")), encoder.norm)
    for layer in encoder.layers:
        pieces = write_layer(write, pieces, layer, seen)
    vectors = write.piecewise(words, (pieces, "lengths"), ("starts", "counts"), ("ends", "counts"))
    write.nodes.append(helper.make_node("Identity", [vectors], ["vectors"]))

    inputs = dict.fromkeys(["embeddings", "starts", "ends"], int(TensorProto.FLOAT))
    inputs |= dict.fromkeys(["lengths", "counts"], TensorProto.INT64)
    versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    partial = path.with_suffix(".part")
    onnx.save(helper.make_model(write.graph(inputs, ["vectors"]), opset_imports=versions, ir_version=9), partial, "protobuf")
    partial.replace(path)
