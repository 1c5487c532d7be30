"""Each student's numbers: drawn by SHA-256, so the same on every Python and NumPy."""

import hashlib
import unicodedata
from collections.abc import Sequence
from numbers import Integral


class Unfair(Exception):
    """These numbers make a poor problem, so others must be drawn."""


def require(condition: object) -> None:
    """Reject the numbers drawn so far unless `condition` holds. The exercise starts again."""
    if not condition:
        raise Unfair


def normalize_id(student_id: str | int | None) -> str:
    """The id as it is hashed: trimmed, in lower case, with leading zeros. No id gives ""."""
    if student_id is None:
        return ""
    if isinstance(student_id, bool) or not isinstance(student_id, str | Integral):
        raise ValueError(f'student_id must be text, like "00123", or an int, not {student_id!r}')
    return unicodedata.normalize("NFKC", str(student_id)).strip().casefold()


class Draw:
    """A stream of small integers that depends only on the two ids. Bounds are inclusive."""

    def __init__(self, exercise_id: str, student_id: str) -> None:
        self._key = f"{exercise_id}\n{student_id}\n".encode(errors="replace")
        self._count = 0
        self.drawn: list[int] = []

    def integer(self, low: int, high: int) -> int:
        digest = hashlib.sha256(self._key + str(self._count).encode()).digest()
        self._count += 1
        self.drawn.append(low + int.from_bytes(digest[:8], "big") % (high - low + 1))
        return self.drawn[-1]

    def choice[T](self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def nonzero(self, limit: int) -> int:
        """An integer from -limit to limit, but not 0."""
        value = self.integer(-limit, limit - 1)
        return value + (value >= 0)

    def shuffled[T](self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in items]

    def vector(self, d: int, low: int, high: int) -> list[int]:
        return [self.integer(low, high) for _ in range(d)]

    def points(self, n: int, low: int, high: int, d: int = 2) -> list[list[int]]:
        """`n` different points with integer coordinates."""
        if n > (high - low + 1) ** d:
            raise ValueError(f"there are not {n} different points from {low} to {high}")
        points: list[list[int]] = []
        while len(points) < n:
            point = self.vector(d, low, high)
            if point not in points:
                points.append(point)
        return points

    def separable(
        self, n: int, low: int, high: int, d: int = 2
    ) -> tuple[list[list[int]], list[int]]:
        """(X, y): `n` different points, half of them labelled +1, that some plane separates."""
        X, w = self.points(n, low, high, d), self.vector(d, -3, 3)
        scores = [sum(a * b for a, b in zip(w, x, strict=True)) for x in X]
        below, above = sorted(scores)[n // 2 - 1 : n // 2 + 1]
        require(below < above)
        sign = self.choice([-1, 1])
        return X, [sign if score >= above else -sign for score in scores]
