"""What a sense's vector is made from: its definition, its neighbours' definitions, and its file."""

import json
from pathlib import Path
from typing import TypedDict

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer, Truncation
from torch import Tensor
from torch.nn import functional

from .encoder import MINILM, encode, pretrained_encoder
from .examples import Example
from .precision import fast_precision

FILES = 45
FEATURES = 2 * MINILM.width + FILES


class Synset(TypedDict):
    text: str
    file: int
    neighbours: list[int]


def read_synsets(examples: Path) -> list[Synset]:
    with (examples / "synsets.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def published_tokenizer() -> Path:
    return Path(hf_hub_download(MINILM.name, "tokenizer.json"))


def cut_glosses(synsets: list[Synset]) -> list[Example]:
    """Each gloss as one long word, so that the encoder gives the mean of all its pieces."""
    tokenizer, texts = Tokenizer.from_file(published_tokenizer()).compile(), [synset["text"] for synset in synsets]
    encodings = tokenizer.encode_batch(texts, padding=None, truncation=Truncation(len(MINILM.places)))
    return [{"ids": each.ids, "starts": [0], "ends": [len(each.ids)]} for each in encodings]


def features_of(own: Tensor, neighbours: Tensor, files: Tensor) -> Tensor:
    # Unit vectors are scaled so that each feature has a variance near one.
    scale = MINILM.width**0.5
    return torch.cat([own * scale, neighbours * scale, files * 4.0], -1)


def embed_glosses(examples: Path) -> Tensor:
    """One row of features for each synset. One with no neighbours stands in for them itself."""
    synsets = read_synsets(examples)
    glosses, encoder = cut_glosses(synsets), pretrained_encoder(MINILM)
    lengths = torch.tensor([len(gloss["ids"]) for gloss in glosses])
    own = torch.zeros(len(synsets), MINILM.width)
    with torch.no_grad(), fast_precision():
        for length in lengths.unique():
            for rows in (lengths == length).nonzero()[:, 0].split(64):
                own[rows] = encode(encoder, [glosses[row] for row in rows])[:, 0]
    own = functional.normalize(own)

    neighbours = torch.stack([own[synset["neighbours"] or [row]].mean(0) for row, synset in enumerate(synsets)])
    files = functional.one_hot(torch.tensor([synset["file"] for synset in synsets]), FILES)
    return features_of(own, functional.normalize(neighbours), files).half()
