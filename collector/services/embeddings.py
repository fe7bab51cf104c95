"""Compares tasks by meaning, with a small embedding model. Needs the `semantic` extra."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from collector.config import sections
from collector.errors import StartupError
from processors.gateway.plans import Subject, by_wording
from processors.text.terms import stem

MAX_WORDS = 24
"""A longer subject is compared by wording: a sum of so many words says little, and each word costs a model run."""
_FILES = ("tokenizer.json", "onnx/model.onnx")
_BATCH = 64
_MAX_TOKENS = 12


class Meaning:
    """A `Similar`. Loading and calling both block, so they belong in a thread.

    Only the words in which two subjects differ are compared. Whole sentences would put "market size" nearer to
    "market growth" than to "industry revenue", for the word that they share.
    """

    def __init__(self, settings: sections.Plans) -> None:
        for switch in ("HF_HUB_DISABLE_TELEMETRY", "ORT_DISABLE_TELEMETRY"):  # read on import
            os.environ.setdefault(switch, "1")
        try:
            import onnxruntime
            from huggingface_hub import hf_hub_download
            from tokenizers import Tokenizer
        except ImportError:
            raise StartupError(
                "extensions.plans needs the `semantic` extra: in Groundwire's checkout, pip install '.[semantic]'"
            ) from None
        self._threshold = settings.threshold
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the other cores are for ingest
        try:
            folder = Path(settings.model).expanduser()
            local = folder.is_dir() or settings.model.startswith(("/", ".", "~"))
            tokenizer, model = (
                str((folder / name).resolve(strict=True)) if local else hf_hub_download(settings.model, name)
                for name in _FILES
            )
            self._tokenizer = Tokenizer.from_file(tokenizer)
            self._tokenizer.enable_truncation(_MAX_TOKENS)
            self._tokenizer.no_padding()
            self._model = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
            self._embed({"word"})  # a model of another kind fails now, and not on a request
        except Exception as error:  # these libraries share no narrower class
            raise StartupError(
                f"extensions.plans.model: cannot load {settings.model!r}, which must be a hub model or a folder "
                f"with {' and '.join(_FILES)}: {' '.join(str(error).split())}"
            ) from None

    def __call__(self, pairs: Sequence[tuple[Subject, Subject]]) -> list[bool]:
        return [
            worded if score is None else score >= self._threshold
            for score, worded in zip(self.scores(pairs), by_wording(pairs), strict=True)
        ]

    def scores(self, pairs: Sequence[tuple[Subject, Subject]]) -> list[float | None]:
        """Cosines. None where one subject only adds words to the other, or is too long."""
        subjects = {one for pair in pairs for one in pair if len(one) <= MAX_WORDS}
        vectors = self._embed({word for one in subjects for word in one})
        stems = {one: {stem(word): vectors[word] for word in one} for one in subjects}

        def cosine(a: Subject, b: Subject) -> float | None:
            ours, theirs = ([v for key, v in stems[x].items() if key not in stems[y]] for x, y in ((a, b), (b, a)))
            return float(_unit(sum(ours)) @ _unit(sum(theirs))) if ours and theirs else None

        return [cosine(a, b) if a in stems and b in stems else None for a, b in pairs]

    def _embed(self, words: set[str]) -> dict[str, Any]:
        """The mean of each word's tokens. Words of one length go together, so none is padded."""
        by_length: dict[int, dict[str, list[int]]] = {}
        for word in sorted(words):
            ids = self._tokenizer.encode(word).ids
            by_length.setdefault(len(ids), {})[word] = ids
        vectors = {}
        for length, group in by_length.items():
            for start in range(0, len(group), _BATCH):
                batch = list(group)[start : start + _BATCH]
                feed = {
                    "input_ids": [group[word] for word in batch],
                    "attention_mask": [[1] * length] * len(batch),
                    "token_type_ids": [[0] * length] * len(batch),
                }
                tokens = self._model.run(None, {one.name: feed[one.name] for one in self._model.get_inputs()})[0]
                vectors.update(dict(zip(batch, map(_unit, tokens.mean(axis=1)), strict=True)))
        return vectors


def _unit(vector: Any) -> Any:
    return vector / (vector @ vector) ** 0.5
