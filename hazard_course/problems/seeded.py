"""Pseudo-random choices from a seed, such as a student's name. Stored homework depends on them.

They come from a hash and not from `random`, whose methods may differ between Pythons.
"""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    def __init__(self, *seed: object) -> None:
        self._state = json.dumps(seed).encode()

    def pick(self, options: Sequence[T]) -> T:
        self._state = sha256(self._state).digest()
        return options[int.from_bytes(self._state) % len(options)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in options]
