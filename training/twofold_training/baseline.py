"""Writes the benchmark's baseline: RoBERTa-base in full precision, with every weight a constant to keep it small."""

from pathlib import Path

import numpy as np
from onnx import numpy_helper
from torch import Tensor, nn

from .encoder import Encoder
from .encoder_graph import write_graph
from .graph_writer import GraphWriter, Input


class HollowWriter(GraphWriter):
    def named(self, value: Input) -> str:
        if not isinstance(value, Tensor):
            return super().named(value)
        # Each has a value of its own, or the runtime would keep one copy for all the layers.
        fill = numpy_helper.from_array(np.array([1e-3 + 1e-6 * len(self.nodes)], np.float32))
        return self("ConstantOfShape", list(value.shape), value=fill)


def write_baseline(path: Path) -> None:
    def in_full(write: GraphWriter, inputs: str, linear: nn.Linear) -> str:
        return write("Gemm", inputs, linear.weight.T, linear.bias)

    write_graph(HollowWriter(), Encoder(), in_full, path)


if __name__ == "__main__":
    write_baseline(Path(__file__).resolve().parents[2] / "bench/full-precision.onnx")
