"""The small networks that read the encoder's word vectors."""

from typing import NamedTuple, cast

import torch
from torch import Tensor, nn

from .encoder import WIDTH
from .glosses import FEATURES

SENSE_WIDTH = 128
QUERY_SCALE = 2 / SENSE_WIDTH**0.5
TRAITS = 4
TRAIT_SCALE = 4
"""Traits are few and near one, so they are scaled up to learn as fast as the vector."""
FREQUENCY_WEIGHT = 0.7
"""Fixed, so that the heads learn what frequency does not tell, and it can be weighed less afterwards."""
SHIPPED_FREQUENCY_WEIGHT = 0.5
"""This costs little on common senses, and finds more rare ones."""
PIVOT_TRAITS = 10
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
    """A query's product with a sense's vector and traits is the sense's fit."""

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

    def forward(self, words: Tensor, frequency_weight: float = FREQUENCY_WEIGHT) -> WordOutputs:
        def query(outputs: Tensor) -> Tensor:
            vector, traits = (QUERY_SCALE * outputs).split([SENSE_WIDTH, TRAITS], -1)
            return torch.cat([vector, torch.full_like(traits[..., :1], frequency_weight), TRAIT_SCALE * traits], -1)

        ordinary = self.ordinary(words).float()
        # Few pivots have labelled senses, so their two fits start from the ordinary one.
        pictured, meant = self.figurative(words).float().chunk(2, -1)
        return WordOutputs(
            ordinary=query(ordinary),
            pictured=query(0.5 * ordinary + pictured),
            meant=query(0.5 * ordinary + meant),
            live=self.live(words).float(),
            metaphor=self.metaphor(words).float()[..., 0],
        )


class PivotHead(nn.Module):
    """The finished query for one reading of a pivot, whose senses have more traits than tuning gave them."""

    def __init__(self) -> None:
        super().__init__()
        self.vector = nn.Linear(WIDTH, SENSE_WIDTH)
        self.traits = nn.Parameter(torch.zeros(PIVOT_TRAITS))
        nn.init.zeros_(self.vector.weight)

    def forward(self, words: Tensor) -> Tensor:
        vector = QUERY_SCALE * self.vector(words).float()
        return torch.cat([vector, TRAIT_SCALE * self.traits.expand(*vector.shape[:-1], -1)], -1)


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
    """Describes figures. Each has its passage's words and their senses, and its pivots' places, padded with -1."""

    def __init__(self) -> None:
        super().__init__()
        hidden = 384
        self.pivot = nn.Sequential(nn.Linear(WIDTH + SENSE_WIDTH, hidden), nn.GELU())
        self.weight = nn.Linear(hidden, 1)
        self.word = nn.Linear(WIDTH + SENSE_WIDTH, 256)
        self.seek = nn.Linear(hidden, 256)
        self.distance = nn.Embedding(2 * DISTANCES, 256)
        self.point = nn.Sequential(nn.GELU(), nn.Linear(256, 1))
        self.match = nn.Linear(hidden, 256)
        self.whole = nn.Linear(hidden + 1, KINDS + GRADES)
        self.source = nn.Linear(hidden + SENSE_WIDTH, FIELDS)
        self.target = perceptron(hidden + WIDTH + SENSE_WIDTH, 256, FIELDS)

    def forward(
        self, words: Tensor, senses: Tensor, pivots: Tensor, present: Tensor, leanings: Tensor | float = 0
    ) -> FigureOutputs:
        """`leanings` adds to the log of each pivot's weight in its figure."""
        words = torch.cat([words, senses], -1)
        own = words.gather(1, pivots.clamp(min=0)[..., None].expand(-1, -1, WIDTH + SENSE_WIDTH))
        each = self.pivot(own)
        weights = (self.weight(each).float() + leanings).masked_fill(pivots[..., None] < 0, -1e4).softmax(1)
        figure = (weights * each).sum(1)

        offsets = torch.arange(words.shape[1])[:, None] - pivots.masked_fill(pivots < 0, 10_000)[:, None, :]
        offset = offsets.gather(2, offsets.abs().argmin(-1, keepdim=True))[..., 0]
        bands = distance_band(offset) + DISTANCES * (offset < 0).long()
        keys = self.word(words)
        topic = self.point(keys + self.seek(figure)[:, None] + self.distance(bands))[..., 0].float()
        topic = topic + (keys * self.match(figure)[:, None]).sum(-1) / 16
        # The last place stands for "no word names the topic".
        topic = torch.cat([topic.masked_fill((offset == 0) | ~present, -1e4), torch.zeros_like(topic[:, :1])], 1)
        about = (topic.softmax(-1)[:, :-1, None] * words).sum(1)

        whole = self.whole(torch.cat([figure, (pivots >= 0).float().sum(1, keepdim=True).log()], -1)).float()
        return FigureOutputs(
            kind=whole[:, :KINDS],
            grade=whole[:, KINDS:],
            source=self.source(torch.cat([figure, (weights * own[..., WIDTH:]).sum(1)], -1)).float(),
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


class Describers(nn.Module):
    """The heads for pivots and figures as they ship, fitted afresh once the encoder and the senses are fixed."""

    def __init__(self) -> None:
        super().__init__()
        self.pictured = PivotHead()
        self.meant = PivotHead()
        self.pairs = PairHead()
        self.figures = FigureHead()
