import random

import onnxruntime
import pytest
import torch

from twofold_training.describing import fit_describers
from twofold_training.encoder import ROBERTA, WIDTH, Encoder, encode
from twofold_training.examples import batches_by_length
from twofold_training.glosses import FEATURES
from twofold_training.graphs import FiguresGraph, PairsGraph, write_heads, write_table
from twofold_training.heads import SENSE_WIDTH, Describers, Heads
from twofold_training.losses import outcomes_of, summarise, total_loss
from twofold_training.quantise import write_encoder
from twofold_training.refit import Encoded
from twofold_training.vectors import word_vectors

OPTIONS = [[row, 0, 0, 0, 0, 0] for row in range(3)]
CARRIED_OVER = [[7, 0, 0, 0, 0, 0]]


def sentence(words, **labels):
    places = list(range(1, words + 1))
    return {
        "ids": [0, *(place + 2 for place in places), 2],
        "starts": places,
        "ends": [n + 1 for n in places],
        **labels,
    }


EXAMPLES = [
    sentence(3, ordinary=[{"word": 1, "options": OPTIONS, "right": [2]}], metaphor=[0, 1, 0]),
    sentence(
        6,
        figures=[
            {"pivots": [0, 1], "grade": 3, "kind": 0, "topic": 3, "source": 8, "target": 29},
            {"pivots": [5], "grade": 1, "kind": 1, "topic": -1, "source": 4, "target": 27},
        ],
        pictured=[{"word": 0, "options": OPTIONS, "right": [1]}, {"word": 1, "options": OPTIONS, "right": []}],
        meant=[{"word": 0, "options": OPTIONS + CARRIED_OVER, "right": [3]}],
    ),
]


@pytest.fixture
def heads():
    torch.manual_seed(1)
    return Heads(torch.randn(6, FEATURES))


@pytest.fixture(scope="module")
def encoder():
    torch.manual_seed(1)
    return Encoder(ROBERTA._replace(vocabulary=16, layers=2)).requires_grad_(False)


def test_every_head_can_learn_its_labels(heads):
    words = torch.randn(2, 6, WIDTH)
    optimiser = torch.optim.AdamW(heads.parameters(), 1e-3)
    for _ in range(40):
        optimiser.zero_grad()
        total_loss(outcomes_of(heads, words, EXAMPLES)).backward()
        optimiser.step()
    summary = summarise([outcomes_of(heads.eval(), words, EXAMPLES)])
    assert len(summary) == 11
    assert set(summary.values()) == {1.0}


def test_padding_changes_no_word_vector(encoder):
    assert torch.allclose(encode(encoder, EXAMPLES)[0, :3], encode(encoder, EXAMPLES[:1])[0], atol=1e-4)


def test_the_written_encoder_stays_close_and_reads_each_passage_as_if_alone(encoder, tmp_path):
    write_encoder(encoder, EXAMPLES, tmp_path / "encoder.onnx")
    together, *alone = (
        word_vectors(tmp_path / "encoder.onnx", encoder.pieces.weight, examples).float()
        for examples in (EXAMPLES, EXAMPLES[:1], EXAMPLES[1:])
    )
    expected = torch.cat([encode(encoder, [example])[0] for example in EXAMPLES])
    assert (together - expected).norm() < 0.05 * expected.norm()
    assert torch.equal(together, torch.cat(alone))


def test_written_heads_agree_with_their_sources_at_other_lengths(heads, tmp_path):
    describers = Describers()
    write_heads(heads, describers, tmp_path)
    inputs = {"words": torch.randn(1, 9, WIDTH), "senses": torch.randn(1, 9, SENSE_WIDTH)}
    inputs["pivots"] = torch.tensor([[2, 3, 6]])
    sources = {"figures": FiguresGraph(heads, describers)(**inputs), "pairs": [PairsGraph(describers)(**inputs)]}
    for name, outputs in sources.items():
        session = onnxruntime.InferenceSession(tmp_path / f"{name}.onnx")
        written = session.run(None, {key: value.numpy() for key, value in inputs.items()})
        for given, expected in zip(written, outputs, strict=True):
            assert torch.allclose(torch.tensor(given), expected, atol=3e-2)


def test_padding_changes_no_figure(heads):
    words, senses, present = torch.randn(1, 7, WIDTH), torch.randn(1, 7, SENSE_WIDTH), torch.ones(1, 7).bool()
    bare, padded = (heads.figures(words, senses, torch.tensor([at]), present) for at in ([2, 4], [2, 4, -1]))
    assert all(torch.allclose(a, b, atol=1e-5) for a, b in zip(bare, padded, strict=True))


def test_a_pivot_is_pictured_in_the_sense_that_other_figures_picture(heads):
    def example(right):
        options = [[row, 0, 0, 0, 0, 0, -3.0 * (row != right), 0, 0, 0] for row in range(3)]
        return sentence(
            2,
            figures=[{"pivots": [0], "grade": 1, "kind": 0, "topic": 1, "source": 8, "target": 29}],
            ordinary=[{"word": word, "options": OPTIONS, "right": []} for word in range(2)],
            pictured=[{"word": 0, "options": options, "right": [right]}],
            meant=[{"word": 0, "options": [*options, [-1] + [0] * 9], "right": [3]}],
        )

    examples = Encoded([example(index % 3) for index in range(30)], list(torch.randn(30, 2, WIDTH)))
    weights = fit_describers(heads, examples, examples, 1).pictured.traits
    assert weights[5] > 0
    assert weights[6:9].abs().sum() == 0


def test_a_table_holds_its_scales_and_then_its_rows(tmp_path):
    vectors = torch.tensor([[1.0, -0.5, 0.25, 0.0], [30.0, 10.0, -20.0, 5.0]])
    write_table(vectors, tmp_path / "table.bin")
    written = bytearray((tmp_path / "table.bin").read_bytes())
    scales, rows = torch.frombuffer(written[:8], dtype=torch.float32), torch.frombuffer(written[8:], dtype=torch.int8)
    assert torch.allclose(scales[:, None] * rows.view(2, 4), vectors, rtol=0.02)


def test_batches_hold_each_example_once_and_repeat_under_a_seed():
    examples = [sentence(1 + index % 17) for index in range(200)]
    batches = batches_by_length(examples, 64, random.Random(3))
    assert sorted(index for batch in batches for index in batch) == list(range(200))
    assert all(len(batch) * max(len(examples[index]["ids"]) for index in batch) <= 64 for batch in batches)
    assert batches == batches_by_length(examples, 64, random.Random(3))
