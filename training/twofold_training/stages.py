"""The stages of training. Each leaves its result in the cache, and is skipped if that is there."""

import hashlib
import logging
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast

import torch
from huggingface_hub import hf_hub_download
from torch import Tensor

from .encoder import BASE_MODEL, Encoder, pretrained_encoder
from .examples import Example, read_examples
from .files import save
from .glosses import embed_glosses
from .graphs import write_heads, write_table
from .heads import Heads
from .quantise import write_encoder
from .refit import encoded, needs_refit, refit
from .tune import tune
from .vectors import word_vectors

CHECKOUT = Path(__file__).resolve().parents[2]
SEED = 1986
TUNING = {"figures-train": 1, "figures-hard": 1, "semcor-train": 1, "wordnet-train": 1, "vua-train": 3}
REFITTING = ("figures-train", "figures-hard", "semcor-train", "wordnet-train")
CHOOSING = ("figures-dev", "semcor-choose", "vua-val")
LEVELLING_SENTENCES = 200

Result = TypeVar("Result")
Weights = dict[str, Tensor]

log = logging.getLogger(__name__)


def run_engine(script: str, *arguments: Path) -> None:
    command = [shutil.which("npm") or "npm", "run", "-s", "tsx", "--", f"training/engine/{script}.ts"]
    subprocess.run([*command, *map(str, arguments)], cwd=CHECKOUT, check=True)


def write_checksums(folder: Path) -> None:
    files = sorted(file for file in folder.iterdir() if file.suffix in (".onnx", ".bin", ".json"))
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / "SHA256SUMS").write_bytes("".join(lines).encode())


@dataclass
class Training:
    data: Path
    cache: Path

    def cached(self, name: str, make: Callable[[], Result]) -> Result:
        path = self.cache / f"{name}.pt"
        if not path.exists():
            log.info("making %s", name)
            save(make(), path)
        return cast(Result, torch.load(path, mmap=True))

    def tokenizer(self) -> Path:
        return Path(hf_hub_download(BASE_MODEL, "tokenizer.json"))

    def examples(self) -> Path:
        folder, partial = self.cache / "examples", self.cache / "examples.part"
        if not folder.exists():
            run_engine("examples", self.data, self.tokenizer(), partial)
            partial.rename(folder)
        return folder

    def read(self, name: str) -> list[Example]:
        return read_examples(self.examples(), name)

    def glosses(self) -> Tensor:
        return self.cached("glosses", lambda: embed_glosses(self.examples()))

    def tuned(self) -> dict[str, Weights]:
        def make() -> dict[str, Weights]:
            torch.manual_seed(SEED)
            encoder, heads = pretrained_encoder(), Heads(self.glosses())
            examples = [each for name, passes in TUNING.items() for each in self.read(name) * passes]
            tune(encoder, heads, examples, self.cache / "tuning.pt", SEED)
            return {"encoder": encoder.state_dict(), "heads": heads.state_dict()}

        return self.cached("tuned", make)

    def quantised(self) -> Path:
        path = self.cache / "encoder.onnx"
        if not path.exists():
            encoder = Encoder()
            encoder.load_state_dict(self.tuned()["encoder"])
            write_encoder(encoder, self.read("figures-train")[:LEVELLING_SENTENCES], path)
        return path

    def vectors(self, name: str) -> tuple[list[Example], Tensor]:
        examples = [each for each in self.read(name) if name in CHOOSING or needs_refit(each)]
        pieces = self.tuned()["encoder"]["pieces.weight"]
        return examples, self.cached(f"vectors-{name}", lambda: word_vectors(self.quantised(), pieces, examples))

    def refitted(self) -> Heads:
        heads = Heads(self.glosses())

        def make() -> Weights:
            heads.load_state_dict(self.tuned()["heads"])
            choosing, training = (encoded([self.vectors(name) for name in names]) for names in (CHOOSING, REFITTING))
            refit(heads, training, choosing, SEED)
            return heads.state_dict()

        heads.load_state_dict(self.cached("refitted", make))
        return heads.eval()

    def write_model(self, folder: Path) -> None:
        heads = self.refitted()
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.tokenizer(), folder / "tokenizer.json")
        shutil.copyfile(self.quantised(), folder / "encoder.onnx")
        write_table(self.tuned()["encoder"]["pieces.weight"], folder / "pieces.bin")
        with torch.no_grad():
            write_table(heads.senses.all(), folder / "senses.bin")
        write_heads(heads, folder)
        # The engine opens only a model whose checksums hold, and calibration runs through the engine.
        write_checksums(folder)
        run_engine("calibrate", self.data, folder)
        write_checksums(folder)
