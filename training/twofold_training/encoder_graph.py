"""The encoder as the engine runs it.

Fetching the weights takes as long as a dozen word pieces do, so several passages go through end to end. Attention runs
within each, so none affects another. The graph takes the `embeddings` of all their pieces and the `lengths` of the
passages, with the `starts` and `ends` of their words and the `counts` of those. It gives the words' `vectors`.
"""

from collections.abc import Callable
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from torch import nn

from .encoder import HEADS, Encoder, Layer
from .graph_writer import GraphWriter

WriteLinear = Callable[[GraphWriter, str, nn.Linear], str]


def normalised(write: GraphWriter, inputs: str, norm: nn.LayerNorm) -> str:
    return write("LayerNormalization", inputs, norm.weight, norm.bias)


def write_layer(write: GraphWriter, pieces: str, layer: Layer, linear: WriteLinear) -> str:
    def attention(write: GraphWriter, joined: str) -> str:
        width = layer.mix.in_features
        batch = write("Unsqueeze", joined, [0])
        parts = (write("Slice", batch, [width * part], [width * (part + 1)], [2]) for part in range(3))
        return write("Squeeze", write("microsoft.MultiHeadAttention", *parts, num_heads=HEADS), [0])

    attended = write.piecewise(attention, (linear(write, pieces, layer.attend), "lengths"))
    mixed = linear(write, attended, layer.mix)
    pieces = normalised(write, write("Add", pieces, mixed), layer.mix_norm)
    widened = write("Gelu", linear(write, pieces, layer.widen))
    return normalised(write, write("Add", pieces, linear(write, widened, layer.narrow)), layer.norm)


def write_graph(write: GraphWriter, encoder: Encoder, linear: WriteLinear, path: Path) -> None:
    def placed(write: GraphWriter, embeddings: str) -> str:
        return write("Add", embeddings, write("Slice", encoder.places, [0], write("Shape", embeddings, end=1)))

    def words(write: GraphWriter, pieces: str, starts: str, ends: str) -> str:
        place = write("Slice", torch.arange(len(encoder.places)).float(), [0], write("Shape", pieces, end=1))
        within = write("And", write("LessOrEqual", starts, place), write("Less", place, ends))
        total = write("MatMul", write("Cast", within, to=TensorProto.FLOAT), pieces)
        return write("Div", total, write("Max", write("Sub", ends, starts), 1.0))

    pieces = normalised(write, write.piecewise(placed, ("embeddings", "lengths")), encoder.norm)
    for layer in encoder.layers:
        pieces = write_layer(write, pieces, layer, linear)
    vectors = write.piecewise(words, (pieces, "lengths"), ("starts", "counts"), ("ends", "counts"))
    write.nodes.append(helper.make_node("Identity", [vectors], ["vectors"]))

    inputs = dict.fromkeys(["embeddings", "starts", "ends"], int(TensorProto.FLOAT))
    inputs |= dict.fromkeys(["lengths", "counts"], TensorProto.INT64)
    versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    partial = path.with_suffix(".part")
    onnx.save(
        helper.make_model(write.graph(inputs, ["vectors"]), opset_imports=versions, ir_version=9), partial, "protobuf"
    )
    partial.replace(path)
