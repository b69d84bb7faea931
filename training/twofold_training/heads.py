"""The small networks that read the encoder's word vectors."""

from typing import NamedTuple, cast

import torch
from torch import Tensor, nn

from .encoder import WIDTH
from .glosses import FEATURES

SENSE_WIDTH = 128
TRAITS = 4
TRAIT_SCALE = 4
"""Traits are few and near one, so they are scaled up to learn as fast as the vector."""
KINDS = 4
FIELDS = 34
GRADES = 3
DISTANCES = 24


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def distance_band(distance: Tensor) -> Tensor:
    """Distances up to 7 words each have a band of their own; beyond that the bands widen."""
    size = distance.abs().float()
    return torch.minimum(size, 3.5 * torch.log(size + 1) + 0.5).long().clamp(max=DISTANCES - 1)


class SenseVectors(nn.Module):
    """Maps a synset's features to its vector. Two more rows stand for "no sense" and "carried over"."""

    features: Tensor

    def __init__(self, features: Tensor) -> None:
        super().__init__()
        self.register_buffer("features", features, persistent=False)
        self.direct = nn.Linear(FEATURES, SENSE_WIDTH)
        self.deep = perceptron(FEATURES, 512, SENSE_WIDTH)
        self.special = nn.Parameter(torch.randn(2, SENSE_WIDTH) * 0.5)

    def forward(self, rows: Tensor) -> Tensor:
        """The engine counts the last two rows from the end."""
        synsets = len(self.features)
        unique, inverse = (rows % (synsets + len(self.special))).unique(return_inverse=True)
        mapped = self.mapped(self.features[unique[unique < synsets]].float())
        return torch.cat([mapped, self.special[unique[unique >= synsets] - synsets]])[inverse]

    def mapped(self, features: Tensor) -> Tensor:
        return cast(Tensor, (self.direct(features) + self.deep(features)).float())

    def all(self) -> Tensor:
        return torch.cat([self(rows) for rows in torch.arange(len(self.features) + len(self.special)).split(8192)])


class WordOutputs(NamedTuple):
    """A query's product with a sense's vector and traits is the sense's fit, before frequency."""

    ordinary: Tensor
    pictured: Tensor
    meant: Tensor
    live: Tensor
    metaphor: Tensor


class WordHeads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        query = SENSE_WIDTH + TRAITS
        self.ordinary = nn.Linear(WIDTH, query)
        self.figurative = nn.Linear(WIDTH, 2 * query)
        self.live = perceptron(WIDTH, 256, GRADES)
        self.metaphor = perceptron(WIDTH, 128, 1)
        nn.init.constant_(cast(nn.Linear, self.live[-1]).bias, -3.5)

    def forward(self, words: Tensor) -> WordOutputs:
        ordinary = self.ordinary(words).float()
        # Few pivots have labelled senses, so their two fits start from the ordinary one.
        pictured, meant = self.figurative(words).float().chunk(2, -1)
        scale = 2 / SENSE_WIDTH**0.5
        return WordOutputs(
            ordinary=ordinary * scale,
            pictured=(0.5 * ordinary + pictured) * scale,
            meant=(0.5 * ordinary + meant) * scale,
            live=self.live(words).float(),
            metaphor=self.metaphor(words).float()[..., 0],
        )


class PairHead(nn.Module):
    """The log odds that two pivots belong to one figure."""

    def __init__(self) -> None:
        super().__init__()
        self.word = nn.Linear(WIDTH + SENSE_WIDTH, 3 * 128)
        self.distance = nn.Embedding(DISTANCES, 128)
        self.judge = nn.Sequential(nn.GELU(), perceptron(3 * 128, 128, 1))

    def forward(self, pivots: Tensor, senses: Tensor, places: Tensor, first: Tensor, second: Tensor) -> Tensor:
        before, after, alike = self.word(torch.cat([pivots, senses], -1)).chunk(3, -1)
        ordered = before[first] + after[second] + self.distance(distance_band(places[second] - places[first]))
        joined = torch.cat([ordered, alike[first] * alike[second], (alike[first] - alike[second]).abs()], -1)
        return cast(Tensor, self.judge(joined).float()[..., 0])


class FigureOutputs(NamedTuple):
    kind: Tensor
    grade: Tensor
    source: Tensor
    target: Tensor
    topic: Tensor


class FigureHead(nn.Module):
    """Describes figures. Each has its passage's words, a mask of its pivots, and their pictured senses."""

    def __init__(self) -> None:
        super().__init__()
        hidden = 384
        self.pivot = nn.Sequential(nn.Linear(WIDTH + SENSE_WIDTH, hidden), nn.GELU())
        self.weight = nn.Linear(hidden, 1)
        self.word = nn.Linear(WIDTH, 256)
        self.seek = nn.Linear(hidden, 256)
        self.distance = nn.Embedding(2 * DISTANCES, 256)
        self.point = nn.Sequential(nn.GELU(), nn.Linear(256, 1))
        self.match = nn.Linear(hidden, 256)
        self.whole = nn.Linear(hidden + 1, KINDS + GRADES)
        self.source = nn.Linear(hidden + SENSE_WIDTH, FIELDS)
        self.target = perceptron(hidden + WIDTH, 256, FIELDS)

    def forward(self, words: Tensor, senses: Tensor, pivots: Tensor, present: Tensor) -> FigureOutputs:
        each = self.pivot(torch.cat([words, senses], -1))
        weights = self.weight(each).float().masked_fill(~pivots[..., None], -1e4).softmax(1)
        figure = (weights * each).sum(1)

        place = torch.arange(words.shape[1])
        offsets = place[:, None] - place[None, :]
        nearest = (offsets.abs() + 1000 * (~pivots[:, None, :]).long()).argmin(-1)
        bands = distance_band(place - nearest) + DISTANCES * (place < nearest).long()
        keys = self.word(words)
        topic = self.point(keys + self.seek(figure)[:, None] + self.distance(bands))[..., 0].float()
        topic = topic + (keys * self.match(figure)[:, None]).sum(-1) / 16
        # The last place stands for "no word names the topic".
        topic = torch.cat([topic.masked_fill(pivots | ~present, -1e4), torch.zeros_like(topic[:, :1])], 1)
        about = (topic.softmax(-1)[:, :-1, None] * words).sum(1)

        whole = self.whole(torch.cat([figure, pivots.float().sum(1, keepdim=True).log()], -1)).float()
        return FigureOutputs(
            kind=whole[:, :KINDS],
            grade=whole[:, KINDS:],
            source=self.source(torch.cat([figure, (weights * senses).sum(1)], -1)).float(),
            target=self.target(torch.cat([figure, about], -1)).float(),
            topic=topic,
        )


class Heads(nn.Module):
    def __init__(self, features: Tensor) -> None:
        super().__init__()
        self.senses = SenseVectors(features)
        self.words = WordHeads()
        self.pairs = PairHead()
        self.figures = FigureHead()
