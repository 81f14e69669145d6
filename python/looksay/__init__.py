"""The look-and-say sequence at any size: 1, 11, 21, 1211, 111221, ...

Term 1 is `start`, a string of digits. With `mod`, numbers are remainders, and n may reach 10**18.
"""

import operator
from dataclasses import dataclass

from . import _core

__all__ = ["Element", "counts", "digits", "elements", "length", "term"]


@dataclass(frozen=True, slots=True)
class Element:
    """One of Conway's elements, and how often a term has it."""

    name: str
    digits: str
    count: int


def _word(name: str, value: int, least: int) -> int:
    number = operator.index(value)
    if not least <= number < 2**64:
        raise ValueError(f"{name} must be from {least} to 2**64 - 1")
    return number


def _modulus(mod: int | None) -> int:
    return 0 if mod is None else _word("mod", mod, 1)


def term(n: int, *, start: str = "1") -> str:
    """Term n. Each is about 30% longer than the last, so memory ends somewhere past term 80."""
    return _core.digits(start, _word("n", n, 1), None, 0)


def digits(n: int, offset: int, count: int, *, start: str = "1") -> str:
    """`count` digits of term n from the 0-based `offset`, which may have any size."""
    if operator.index(offset) < 0:
        raise ValueError("offset must not be negative")
    return _core.digits(start, _word("n", n, 1), f"{offset:x}", _word("count", count, 0))


def length(n: int, *, start: str = "1", mod: int | None = None) -> int:
    """The number of digits in term n."""
    return _core.length(start, _word("n", n, 1), _modulus(mod))


def counts(n: int, *, start: str = "1", mod: int | None = None) -> dict[int, int]:
    """How often term n has each digit that occurs in it."""
    return dict(_core.counts(start, _word("n", n, 1), _modulus(mod)))


def elements(n: int, *, start: str = "1", mod: int | None = None) -> list[Element]:
    """The elements of term n, by atomic number."""
    return [Element(*found) for found in _core.elements(start, _word("n", n, 1), _modulus(mod))]
