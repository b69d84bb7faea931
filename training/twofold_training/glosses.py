"""What a sense's vector is made from: its definition, its neighbours' definitions, and its file."""

import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from .precision import fast_precision

GLOSS_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
GLOSS_WIDTH = 384
FILES = 45
FEATURES = 2 * GLOSS_WIDTH + FILES


def embed_glosses(examples: Path) -> Tensor:
    """One row of features for each synset."""
    with (examples / "synsets.jsonl").open(encoding="utf-8") as lines:
        synsets = [json.loads(line) for line in lines]
    tokenizer = AutoTokenizer.from_pretrained(GLOSS_MODEL)
    model = AutoModel.from_pretrained(GLOSS_MODEL, attn_implementation="eager").eval()

    ids = tokenizer([synset["text"] for synset in synsets], truncation=True, max_length=64)["input_ids"]
    lengths = torch.tensor([len(row) for row in ids])
    own = torch.zeros(len(synsets), GLOSS_WIDTH)
    with torch.no_grad(), fast_precision():
        for length in lengths.unique():
            for rows in (lengths == length).nonzero()[:, 0].split(64):
                own[rows] = model(torch.tensor([ids[row] for row in rows])).last_hidden_state.float().mean(1)
    own = functional.normalize(own)

    neighbours = torch.stack([own[synset["neighbours"] or [row]].mean(0) for row, synset in enumerate(synsets)])
    files = functional.one_hot(torch.tensor([synset["file"] for synset in synsets]), FILES)
    # Unit vectors are scaled so that each feature has a variance near one.
    scale = GLOSS_WIDTH**0.5
    return torch.cat([own * scale, functional.normalize(neighbours) * scale, files * 4.0], 1).half()
