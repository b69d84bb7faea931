"""Runs the eight-bit encoder over the examples once, so that the heads can be fitted to what it really gives."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import onnxruntime
import torch
from torch import Tensor

from .examples import Example
from .graphs import in_eight_bits

BATCH = 6


def word_vectors(encoder: Path, pieces: Tensor, examples: Sequence[Example]) -> Tensor:
    """The vectors of all the examples' words, end to end."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(encoder, options)
    scales, rows = in_eight_bits(pieces)
    table = (scales * rows).numpy()

    def encode(first: int) -> Tensor:
        batch = examples[first : first + BATCH]
        inputs = {
            "embeddings": table[[piece for example in batch for piece in example["ids"]]],
            "lengths": [len(example["ids"]) for example in batch],
            "starts": [[start] for example in batch for start in example["starts"]],
            "ends": [[end] for example in batch for end in example["ends"]],
            "counts": [len(example["starts"]) for example in batch],
        }
        return torch.from_numpy(session.run(None, inputs)[0].astype("float16"))

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return torch.cat(list(threads.map(encode, range(0, len(examples), BATCH))))
