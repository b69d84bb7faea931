"""Writes the untouched encoder of definitions, which embeds other dictionaries and maps between them."""

import json
import re
from pathlib import Path

from .encoder import MINILM, pretrained_encoder
from .glosses import cut_glosses, published_tokenizer, read_synsets
from .graphs import write_table
from .quantise import write_encoder

LEVELLING_STEP = 400
COMMON_PIECES = 10000
"""The vocabulary is in order of frequency. Past this, a piece that WordNet never uses is mostly of a name."""


def write_gloss_model(examples: Path, folder: Path) -> None:
    """Keeps only the word pieces that English definitions need. Any other word is cut into smaller ones."""
    glosses, encoder = cut_glosses(read_synsets(examples)), pretrained_encoder(MINILM)
    tokenizer = json.loads(published_tokenizer().read_bytes())
    used = {piece for gloss in glosses for piece in gloss["ids"]}
    vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
    kept = [
        piece
        for piece, number in vocabulary.items()
        if number in used
        or re.fullmatch(r"(##)?[!-~]|\[[A-Z]+\]", piece)
        or (number < COMMON_PIECES and re.fullmatch("(##)?[a-z]+", piece))
    ]
    tokenizer["model"]["vocab"] = {piece: number for number, piece in enumerate(kept)}
    tokenizer |= {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer, separators=(",", ":")), encoding="utf-8")
    write_table(encoder.pieces.weight[[vocabulary[piece] for piece in kept]], folder / "pieces.bin")
    write_encoder(encoder, glosses[::LEVELLING_STEP], folder / "encoder.onnx")
