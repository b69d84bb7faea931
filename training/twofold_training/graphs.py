"""The heads as the engine runs them: one passage at a time, as ONNX."""

from itertools import count
from pathlib import Path

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .encoder import MINILM, WIDTH
from .glosses import FILES, features_of
from .graph_writer import GraphWriter
from .heads import SENSE_WIDTH, SHIPPED_FREQUENCY_WEIGHT, Describers, FigureOutputs, Heads, WordOutputs

SURENESS_WEIGHT = 0.4
"""Some of the engine's pivots are wrong, as no labelled one is, so the surer have more say. Chosen on `figures/dev`."""


class WordsGraph(nn.Module):
    def __init__(self, heads: Heads, describers: Describers) -> None:
        super().__init__()
        self.head, self.pictured, self.meant = heads.words, describers.pictured, describers.meant

    def forward(self, words: Tensor) -> WordOutputs:
        outputs = self.head.forward(words, SHIPPED_FREQUENCY_WEIGHT)
        return outputs._replace(pictured=self.pictured(words), meant=self.meant(words))


class PairsGraph(nn.Module):
    """Gives a square of log odds, with a row for the earlier pivot and a column for the later."""

    def __init__(self, describers: Describers) -> None:
        super().__init__()
        self.head = describers.pairs

    def forward(self, words: Tensor, senses: Tensor, pivots: Tensor) -> Tensor:
        places = pivots[0]
        firsts, seconds = torch.meshgrid([torch.arange(places.shape[0])] * 2, indexing="ij")
        return self.head.forward(words[0, places], senses[0, places], places, firsts.flatten(), seconds.flatten())[None]


class FiguresGraph(nn.Module):
    def __init__(self, heads: Heads, describers: Describers) -> None:
        super().__init__()
        self.head, self.live = describers.figures, heads.words.live

    def forward(self, words: Tensor, senses: Tensor, pivots: Tensor) -> FigureOutputs:
        leanings = SURENESS_WEIGHT * self.live(words[:, pivots[0]])[..., :1]
        return self.head.forward(words, senses, pivots, torch.ones_like(words[..., 0], dtype=torch.bool), leanings)


class SensesGraph(nn.Module):
    """The vector of a sense of another dictionary, which stands in for its own neighbours."""

    def __init__(self, heads: Heads) -> None:
        super().__init__()
        self.head = heads.senses

    def forward(self, glosses: Tensor, files: Tensor) -> Tensor:
        return self.head.mapped(features_of(glosses, glosses, (files[..., None] == torch.arange(FILES)).float()))


def export(graph: nn.Module, inputs: dict[str, Tensor], outputs: tuple[str, ...], path: Path) -> None:
    with torch.no_grad():
        torch.onnx.export(
            graph.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: {1: f"{name}_length"} for name in (*inputs, *outputs)},
            opset_version=20,
            dynamo=False,
        )


def write_heads(heads: Heads, describers: Describers, folder: Path) -> None:
    words = {"words": torch.zeros(1, 3, WIDTH)}
    figure = {**words, "senses": torch.zeros(1, 3, SENSE_WIDTH), "pivots": torch.tensor([[0, 2]])}
    gloss = {"glosses": torch.zeros(1, 2, MINILM.width), "files": torch.tensor([[0, 1]])}
    graphs: dict[str, tuple[nn.Module, dict[str, Tensor], tuple[str, ...]]] = {
        "senses": (SensesGraph(heads), gloss, ("vectors",)),
        "words": (WordsGraph(heads, describers), words, WordOutputs._fields),
        "pairs": (PairsGraph(describers), figure, ("together",)),
        "figures": (FiguresGraph(heads, describers), figure, FigureOutputs._fields),
    }
    for name, (graph, inputs, outputs) in graphs.items():
        export(graph, inputs, outputs, folder / f"{name}.onnx")
        shrink(folder / f"{name}.onnx")


def shrink(path: Path) -> None:
    """Stores a graph's matrices in eight bits. The runtime widens them again as it opens the file."""
    model = onnx.load(path)
    write = GraphWriter(f"shrunk{number}" for number in count())
    for weights in model.graph.initializer:
        if len(weights.dims) == 2 and weights.data_type == onnx.TensorProto.FLOAT:
            scales, rows = in_eight_bits(torch.tensor(numpy_helper.to_array(weights)))
            write("Mul", write("Cast", rows, to=onnx.TensorProto.FLOAT), scales)
            write.nodes[-1].output[0] = weights.name
        else:
            write.constants.append(weights)
    graph = model.graph
    graph.CopyFrom(
        helper.make_graph([*write.nodes, *graph.node], graph.name, graph.input, graph.output, write.constants)
    )
    onnx.save(model, path)


def in_eight_bits(vectors: Tensor) -> tuple[Tensor, Tensor]:
    scales = vectors.detach().abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
    return scales, (vectors.detach() / scales).round().to(torch.int8)


def write_table(vectors: Tensor, path: Path) -> None:
    """A 32-bit scale for each row, then all the rows in eight bits."""
    path.write_bytes(b"".join(part.numpy().tobytes() for part in in_eight_bits(vectors)))
