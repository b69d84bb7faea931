"""RoBERTa, cut down to what is needed here: word pieces in, one vector a word out."""

from typing import cast

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .examples import PAD

BASE_MODEL = "FacebookAI/roberta-base"
WIDTH = 768
HEADS = 12
LAYERS = 12


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, pieces: Tensor, padding: Tensor | None) -> Tensor:
        batch = pieces.shape[0]
        query, key, value = self.attend(pieces).view(batch, -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        # Written out, this trains a fifth faster on a processor than PyTorch's fused attention.
        scores = query @ key.transpose(-1, -2) * (WIDTH // HEADS) ** -0.5
        if padding is not None:
            scores = scores.masked_fill(padding[:, None, None, :], -1e4)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(batch, -1, WIDTH)
        pieces = self.mix_norm(pieces + self.mix(attended))
        return cast(Tensor, self.norm(pieces + self.narrow(functional.gelu(self.widen(pieces)))))


class Encoder(nn.Module):
    def __init__(self, vocabulary: int = 50265) -> None:
        super().__init__()
        self.pieces = nn.Embedding(vocabulary, WIDTH)
        self.places = nn.Parameter(torch.zeros(512, WIDTH))
        self.norm = nn.LayerNorm(WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))

    def forward(self, ids: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
        return self.from_embeddings(self.pieces(ids), starts, ends, ids == PAD)

    def from_embeddings(self, embeddings: Tensor, starts: Tensor, ends: Tensor, padding: Tensor | None) -> Tensor:
        length = embeddings.shape[1]
        pieces = self.norm(embeddings + self.places[:length])
        for layer in self.layers:
            pieces = layer(pieces, padding)
        place = torch.arange(length)
        within = ((starts[..., None] <= place) & (place < ends[..., None])).float()
        return cast(Tensor, within @ pieces / within.sum(-1, keepdim=True).clamp(min=1))


def pretrained_encoder() -> Encoder:
    published = load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))
    weights = {name.removeprefix("roberta."): value for name, value in published.items()}
    state = {
        "pieces.weight": weights["embeddings.word_embeddings.weight"],
        # RoBERTa counts places from 2, and has a single token type.
        "places": weights["embeddings.position_embeddings.weight"][2:]
        + weights["embeddings.token_type_embeddings.weight"],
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
        for layer in range(LAYERS):
            for ours, theirs in parts.items():
                joined = torch.cat([weights[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs])
                state[f"layers.{layer}.{ours}.{kind}"] = joined
    encoder = Encoder()
    encoder.load_state_dict(state)
    return encoder
