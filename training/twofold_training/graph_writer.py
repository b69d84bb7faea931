"""A few words for writing an ONNX graph node by node."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

import onnx
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, as_tensor

Input = str | Tensor | float | list[int]
"""The name of a value, or a constant."""


class GraphWriter:
    def __init__(self, names: Iterator[str] | None = None) -> None:
        self.names = names or (f"v{number}" for number in count())
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def __call__(self, operator: str, *inputs: Input, **attributes: object) -> str:
        """Adds a node, and returns the name of its output. `microsoft.` starts one of the runtime's own operators."""
        maker, _, name = operator.rpartition(".")
        output = next(self.names)
        node = helper.make_node(name, [self.named(each) for each in inputs], [output], domain=maker and f"com.{maker}")
        node.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        self.nodes.append(node)
        return output

    def named(self, value: Input) -> str:
        if isinstance(value, str):
            return value
        self.constants.append(numpy_helper.from_array(as_tensor(value).detach().numpy(), next(self.names)))
        return self.constants[-1].name

    def piecewise(self, body: Callable[..., str], *split: tuple[str, str]) -> str:
        """Cuts each value into parts of the sizes beside it, runs `body` on each set, and joins the results."""
        inner = type(self)(self.names)
        parts = [next(self.names) for _ in split]
        graph = inner.graph(dict.fromkeys(parts, TensorProto.FLOAT), [body(inner, *parts)])
        results = self("SequenceMap", *(self("SplitToSequence", *each) for each in split), body=graph)
        return self("ConcatFromSequence", results, axis=0)

    def graph(self, inputs: dict[str, int], outputs: Sequence[str]) -> onnx.GraphProto:
        return helper.make_graph(
            self.nodes,
            next(self.names),
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
