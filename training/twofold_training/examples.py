"""The examples that the engine exports, and batches of them as tensors."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NotRequired, TypedDict

import torch
from torch import Tensor

PAD = 1
OPTION_WIDTH = 6


class Choice(TypedDict):
    word: int
    options: list[list[float]]
    right: list[int]


class Figure(TypedDict):
    pivots: list[int]
    grade: int
    kind: int
    topic: int
    source: int
    target: int


class Example(TypedDict):
    ids: list[int]
    starts: list[int]
    ends: list[int]
    ordinary: NotRequired[list[Choice]]
    pictured: NotRequired[list[Choice]]
    meant: NotRequired[list[Choice]]
    metaphor: NotRequired[list[int]]
    figures: NotRequired[list[Figure]]


def read_examples(folder: Path, name: str) -> list[Example]:
    with (folder / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def batches_by_length(examples: Sequence[Example], pieces: int, rng: random.Random) -> list[list[int]]:
    """Indices of examples of like length, about `pieces` word pieces to a batch, in random order."""
    order = sorted(range(len(examples)), key=lambda index: (len(examples[index]["ids"]), rng.random()))
    batches: list[list[int]] = [[]]
    for index in order:
        if batches[-1] and (len(batches[-1]) + 1) * len(examples[index]["ids"]) > pieces:
            batches.append([])
        batches[-1].append(index)
    rng.shuffle(batches)
    return batches


def padded(rows: Sequence[list[int]], fill: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [fill] * (width - len(row)) for row in rows])


@dataclass
class Choices:
    """Words that each choose among options. The options of all of them stand end to end."""

    words: Tensor
    """For each choice, its word's place in the flattened batch."""
    owner: Tensor
    """For each option, its choice."""
    rows: Tensor
    traits: Tensor
    right: Tensor

    def per_choice(self, values: Tensor, reduce: str) -> Tensor:
        return torch.zeros(len(self.words)).scatter_reduce(0, self.owner, values, reduce, include_self=False)

    def fits(self, queries: Tensor, vectors: Tensor) -> Tensor:
        """A word's query weighs each option's vector, and then its traits."""
        return (queries.flatten(0, 1)[self.words[self.owner]] * torch.cat([vectors, self.traits], 1)).sum(1)

    def chances(self, fits: Tensor) -> Tensor:
        shares = (fits - self.per_choice(fits.detach(), "amax")[self.owner]).exp()
        return shares / self.per_choice(shares, "sum")[self.owner]

    def expected(self, senses: Tensor, chances: Tensor, vectors: Tensor) -> Tensor:
        """`senses`, with each of these words given its options' vectors as weighted by their chances."""
        own = torch.zeros(len(self.words), vectors.shape[1]).index_add(0, self.owner, chances[:, None] * vectors)
        return senses.flatten(0, 1).index_copy(0, self.words, own).view_as(senses)


def choices_of(per_example: Sequence[list[Choice]], width: int) -> Choices:
    placed = [(row * width + choice["word"], choice) for row, choices in enumerate(per_example) for choice in choices]
    listed = [option for _, choice in placed for option in choice["options"]]
    options = torch.tensor(listed) if listed else torch.zeros(0, OPTION_WIDTH)
    counts = torch.tensor([len(choice["options"]) for _, choice in placed], dtype=torch.long)
    right = [index in choice["right"] for _, choice in placed for index in range(len(choice["options"]))]
    return Choices(
        words=torch.tensor([word for word, _ in placed], dtype=torch.long),
        owner=torch.repeat_interleave(counts),
        rows=options[:, 0].long(),
        traits=options[:, 1:],
        right=torch.tensor(right, dtype=torch.bool),
    )
