"""The stages of training. Each leaves its result in the cache, and is skipped if that is there."""

import hashlib
import logging
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import torch
from huggingface_hub import hf_hub_download
from torch import Tensor

from .describing import fit_describers
from .encoder import ROBERTA, Encoder, pretrained_encoder
from .examples import Example, read_examples
from .files import save
from .gloss_model import write_gloss_model
from .glosses import embed_glosses
from .graphs import write_heads, write_table
from .heads import Describers, Heads
from .quantise import write_encoder
from .refit import encoded, needs_refit, refit
from .tune import Recipe, tune
from .vectors import word_vectors

CHECKOUT = Path(__file__).resolve().parents[2]
SEED = 1986
TUNING = {"figures-train": 1, "figures-hard": 1, "semcor-train": 1, "wordnet-train": 1, "vua-train": 3}
FIRST_PASS = Recipe(rate=5e-5, batch_pieces=1024, dropout=0, teaches_fields=False)
SECOND_PASS = Recipe(rate=3.5e-5, batch_pieces=1536, dropout=0.15, teaches_fields=True)
SECOND_PASS_SHARE = 0.8
REFITTING = ("figures-train", "figures-hard", "semcor-train", "wordnet-train")
CHOOSING = ("figures-dev", "semcor-choose", "vua-choose")
LEVELLING_SENTENCES = 200

type Weights = dict[str, Tensor]
Stage = Callable[[], dict[str, Weights]]

log = logging.getLogger(__name__)


def run_engine(script: str, *arguments: Path) -> None:
    command = [shutil.which("npm") or "npm", "run", "-s", "tsx", "--", f"training/engine/{script}.ts"]
    subprocess.run([*command, *map(str, arguments)], cwd=CHECKOUT, check=True)


def write_checksums(folder: Path) -> None:
    files = sorted(file for file in folder.iterdir() if file.suffix in (".onnx", ".bin", ".json"))
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / "SHA256SUMS").write_bytes("".join(lines).encode())


def encoder_of(weights: dict[str, Weights]) -> Encoder:
    encoder = Encoder()
    encoder.load_state_dict(weights["encoder"])
    return encoder


@dataclass
class Training:
    data: Path
    cache: Path

    def cached[Result](self, name: str, make: Callable[[], Result]) -> Result:
        path = self.cache / f"{name}.pt"
        if not path.exists():
            log.info("making %s", name)
            save(make(), path)
        return cast(Result, torch.load(path, mmap=True))

    def tokenizer(self) -> Path:
        return Path(hf_hub_download(ROBERTA.name, "tokenizer.json"))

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
            encoder, heads = pretrained_encoder(ROBERTA), Heads(self.glosses())
            examples = [each for name, passes in TUNING.items() for each in self.read(name) * passes]
            tune(encoder, heads, examples, FIRST_PASS, self.cache / "tuning.pt", SEED)
            return {"encoder": encoder.state_dict(), "heads": heads.state_dict()}

        return self.cached("tuned", make)

    def quantised(self, stage: Stage) -> Path:
        path = self.cache / f"{stage.__name__}.onnx"
        if not path.exists():
            write_encoder(encoder_of(stage()), self.read("figures-train")[:LEVELLING_SENTENCES], path)
        return path

    def vectors(self, name: str, stage: Stage, wanted: Callable[[Example], bool]) -> tuple[list[Example], Tensor]:
        examples = [each for each in self.read(name) if wanted(each)]
        pieces = stage()["encoder"]["pieces.weight"]
        return examples, self.cached(f"vectors-{name}", lambda: word_vectors(self.quantised(stage), pieces, examples))

    def refitted(self) -> Heads:
        heads = Heads(self.glosses())

        def make() -> Weights:
            heads.load_state_dict(self.tuned()["heads"])
            choosing = encoded([self.vectors(name, self.tuned, lambda _: True) for name in CHOOSING])
            training = encoded([self.vectors(name, self.tuned, needs_refit) for name in REFITTING])
            refit(heads, training, choosing, SEED)
            return heads.state_dict()

        heads.load_state_dict(self.cached("refitted", make))
        return heads.eval()

    def retuned(self) -> dict[str, Weights]:
        def make() -> dict[str, Weights]:
            encoder, heads = encoder_of(self.tuned()), self.refitted().train()
            torch.manual_seed(SEED)
            figures = self.read("figures-again")
            metaphors = self.read("vua-train") + self.read("vua-rest") * 3
            senses = self.read("semcor-train")[::3] + self.read("wordnet-train")[::4]
            tune(encoder, heads, figures + metaphors + senses, SECOND_PASS, self.cache / "retuning.pt", SEED)
            return {"encoder": encoder.state_dict(), "heads": heads.state_dict()}

        return self.cached("retuned", make)

    def averaged(self) -> dict[str, Weights]:
        """The second pass finds figures better, but its heads overfit the few labelled senses and are dropped."""
        first, second = self.tuned()["encoder"], self.retuned()["encoder"]
        return {"encoder": {name: weights.lerp(second[name], SECOND_PASS_SHARE) for name, weights in first.items()}}

    def described(self) -> Describers:
        def make() -> Weights:
            training, choosing = (
                encoded([self.vectors(name, self.averaged, lambda each: bool(each["figures"]))])
                for name in ("fuller-train", "fuller-dev")
            )
            return fit_describers(self.refitted(), training, choosing, SEED).state_dict()

        describers = Describers()
        describers.load_state_dict(self.cached("described", make))
        return describers.eval()

    def write_glosses(self, folder: Path) -> None:
        write_gloss_model(self.examples(), folder)
        self.finish("matching", folder)

    def write_model(self, folder: Path) -> None:
        heads = self.refitted()
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.tokenizer(), folder / "tokenizer.json")
        shutil.copyfile(self.examples() / "uses.json", folder / "uses.json")
        shutil.copyfile(self.quantised(self.averaged), folder / "encoder.onnx")
        write_table(self.tuned()["encoder"]["pieces.weight"], folder / "pieces.bin")
        with torch.no_grad():
            write_table(heads.senses.all(), folder / "senses.bin")
        write_heads(heads, self.described(), folder)
        self.finish("calibrate", folder)

    def finish(self, script: str, folder: Path) -> None:
        """The last weights are fitted through the engine, which opens only a model whose checksums hold."""
        write_checksums(folder)
        run_engine(script, self.data, folder)
        write_checksums(folder)
