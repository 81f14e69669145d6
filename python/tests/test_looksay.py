import collections
import itertools

import pytest

import looksay


@pytest.mark.parametrize("start", ["1", "22", "3", "0", "111111111111"])
def test_agrees_with_the_definition(start):
    term = start
    for n in range(1, 25):
        assert looksay.term(n, start=start) == term
        assert looksay.length(n, start=start) == len(term)
        assert looksay.counts(n, start=start) == collections.Counter(map(int, term))
        assert looksay.digits(n, len(term) // 2, 1, start=start) == term[len(term) // 2]
        elements = looksay.elements(n, start=start)
        assert sum(len(element.digits) * element.count for element in elements) == len(term)
        term = "".join(f"{len(list(run))}{digit}" for digit, run in itertools.groupby(term))


def test_a_long_term_is_whole():
    term = looksay.term(64)
    assert len(term) == looksay.length(64) > 2**25
    assert term[-50:] == looksay.digits(64, len(term) - 50, 50)
    assert looksay.digits(64, 0, 0) == ""


def test_numbers_may_pass_python_s_limit_on_decimal_digits():
    length = looksay.length(40_000)
    assert length > 10**4400
    assert length % 1_000_003 == looksay.length(40_000, mod=1_000_003)
    assert looksay.digits(40_000, length - 1, 1) == "1"
    with pytest.raises(IndexError):
        looksay.digits(40_000, length, 1)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: looksay.term(0), ValueError),
        (lambda: looksay.term(2**64 + 1), ValueError),
        (lambda: looksay.term(1.0), TypeError),
        (lambda: looksay.term(2, start="1a"), ValueError),
        (lambda: looksay.term(1000), MemoryError),
        (lambda: looksay.length(10**9), ValueError),
        (lambda: looksay.counts(5, mod=0), ValueError),
        (lambda: looksay.digits(5, -1, 1), ValueError),
        (lambda: looksay.digits(5, 0, 2**62), IndexError),
    ],
)
def test_refuses(call, error):
    with pytest.raises(error):
        call()
