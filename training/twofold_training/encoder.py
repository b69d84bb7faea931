"""RoBERTa or BERT, cut down to what is needed here: word pieces in, one vector a word out."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .examples import PAD, Example, padded

WIDTH = 768
HEADS = 12


class Shape(NamedTuple):
    name: str
    vocabulary: int
    width: int
    layers: int
    places: range
    """The rows of the published position table that are kept. RoBERTa counts places from 2."""


ROBERTA = Shape("FacebookAI/roberta-base", 50265, WIDTH, 12, range(2, 514))
MINILM = Shape("sentence-transformers/all-MiniLM-L6-v2", 30522, 384, 6, range(64))


class Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.attend = nn.Linear(width, 3 * width)
        self.mix = nn.Linear(width, width)
        self.mix_norm = nn.LayerNorm(width)
        self.widen = nn.Linear(width, 4 * width)
        self.narrow = nn.Linear(4 * width, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, pieces: Tensor, padding: Tensor) -> Tensor:
        batch, width = pieces.shape[0], self.mix.in_features
        query, key, value = self.attend(pieces).view(batch, -1, 3, HEADS, width // HEADS).permute(2, 0, 3, 1, 4)
        # Written out, this trains a fifth faster on a processor than PyTorch's fused attention.
        scores = query @ key.transpose(-1, -2) * (width // HEADS) ** -0.5
        scores = scores.masked_fill(padding[:, None, None, :], -1e4)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(batch, -1, width)
        pieces = self.mix_norm(pieces + self.mix(attended))
        return cast(Tensor, self.norm(pieces + self.narrow(functional.gelu(self.widen(pieces)))))


class Encoder(nn.Module):
    def __init__(self, shape: Shape = ROBERTA) -> None:
        super().__init__()
        self.pieces = nn.Embedding(shape.vocabulary, shape.width)
        self.places = nn.Parameter(torch.zeros(len(shape.places), shape.width))
        self.norm = nn.LayerNorm(shape.width)
        self.layers = cast(list[Layer], nn.ModuleList(Layer(shape.width) for _ in range(shape.layers)))

    def forward(self, ids: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
        length = ids.shape[1]
        pieces = self.norm(self.pieces(ids) + self.places[:length])
        for layer in self.layers:
            pieces = layer(pieces, ids == PAD)
        place = torch.arange(length)
        within = ((starts[..., None] <= place) & (place < ends[..., None])).float()
        return cast(Tensor, within @ pieces / within.sum(-1, keepdim=True).clamp(min=1))


def encode(encoder: Encoder, examples: Sequence[Example]) -> Tensor:
    ids = padded([example["ids"] for example in examples], PAD)
    starts = padded([example["starts"] for example in examples], 0)
    ends = padded([example["ends"] for example in examples], 0)
    return torch.as_tensor(encoder(ids, starts, ends)).float()


def pretrained_encoder(shape: Shape) -> Encoder:
    published = load_file(hf_hub_download(shape.name, "model.safetensors"))
    weights = {name.removeprefix("roberta."): value for name, value in published.items()}
    state = {
        "pieces.weight": weights["embeddings.word_embeddings.weight"],
        "places": weights["embeddings.position_embeddings.weight"][shape.places]
        + weights["embeddings.token_type_embeddings.weight"][0],
    }
    parts = {
        "attend": ["attention.self.query", "attention.self.key", "attention.self.value"],
        "mix": ["attention.output.dense"],
        "mix_norm": ["attention.output.LayerNorm"],
        "widen": ["intermediate.dense"],
        "narrow": ["output.dense"],
        "norm": ["output.LayerNorm"],
    }
    for kind in ("weight", "bias"):
        state[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
        for layer in range(shape.layers):
            for ours, theirs in parts.items():
                joined = torch.cat([weights[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs])
                state[f"layers.{layer}.{ours}.{kind}"] = joined
    encoder = Encoder(shape)
    encoder.load_state_dict(state)
    return encoder
