"""The heads as the engine runs them: one passage at a time, as ONNX."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .encoder import MINILM, WIDTH
from .glosses import FILES, features_of
from .heads import SENSE_WIDTH, TRAIT_SCALE, FigureOutputs, Heads, WordOutputs


class WordsGraph(nn.Module):
    def __init__(self, heads: Heads) -> None:
        super().__init__()
        self.head = heads.words

    def forward(self, words: Tensor) -> tuple[Tensor, ...]:
        *queries, live, metaphor = self.head(words)
        scaled = [
            torch.cat([query[..., :SENSE_WIDTH], TRAIT_SCALE * query[..., SENSE_WIDTH:]], -1) for query in queries
        ]
        return (*scaled, live, metaphor)


class PairsGraph(nn.Module):
    def __init__(self, heads: Heads) -> None:
        super().__init__()
        self.head = heads.pairs

    def forward(self, words: Tensor, senses: Tensor, firsts: Tensor, seconds: Tensor) -> Tensor:
        return self.head.forward(words[0], senses[0], torch.arange(words.shape[1]), firsts[0], seconds[0])


class FiguresGraph(nn.Module):
    def __init__(self, heads: Heads) -> None:
        super().__init__()
        self.head = heads.figures

    def forward(self, words: Tensor, senses: Tensor, pivots: Tensor) -> FigureOutputs:
        return self.head.forward(words, senses, pivots > 0, pivots >= 0)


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


def write_heads(heads: Heads, folder: Path) -> None:
    words, senses = torch.zeros(1, 3, WIDTH), torch.zeros(1, 3, SENSE_WIDTH)
    pair = {"firsts": torch.tensor([[0, 1]]), "seconds": torch.tensor([[1, 2]])}
    gloss = {"glosses": torch.zeros(1, 2, MINILM.width), "files": torch.tensor([[0, 1]])}
    graphs: dict[str, tuple[nn.Module, dict[str, Tensor], tuple[str, ...]]] = {
        "senses": (SensesGraph(heads), gloss, ("vectors",)),
        "words": (WordsGraph(heads), {"words": words}, WordOutputs._fields),
        "pairs": (PairsGraph(heads), {"words": words, "senses": senses, **pair}, ("together",)),
        "figures": (
            FiguresGraph(heads),
            {"words": words, "senses": senses, "pivots": torch.tensor([[0, 1, 0]])},
            FigureOutputs._fields,
        ),
    }
    for name, (graph, inputs, outputs) in graphs.items():
        export(graph, inputs, outputs, folder / f"{name}.onnx")
        halve(folder / f"{name}.onnx")


def halve(path: Path) -> None:
    """Stores a graph's matrices in 16 bits. The runtime widens them again as it opens the file."""
    model = onnx.load(path)
    for weights in model.graph.initializer:
        if len(weights.dims) == 2 and weights.data_type == onnx.TensorProto.FLOAT:
            name = weights.name
            weights.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weights).astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)


def in_eight_bits(vectors: Tensor) -> tuple[Tensor, Tensor]:
    scales = vectors.detach().abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
    return scales, (vectors.detach() / scales).round().to(torch.int8)


def write_table(vectors: Tensor, path: Path) -> None:
    """A 32-bit scale for each row, then all the rows in eight bits."""
    path.write_bytes(b"".join(part.numpy().tobytes() for part in in_eight_bits(vectors)))
