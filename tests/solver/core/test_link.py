"""Share links: released links still parse, and invalid ones are rejected."""

import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from random import Random
from urllib.parse import parse_qsl

import pytest

from solver.core import limits
from solver.core.link import MAX_QUERY_LENGTH, Link, WrongAnswer, parse_link
from solver.errors import InputError, LimitError
from tests.solver.samples import SAMPLES, SPOJ

# Links from released versions. Add to these; never change them.
RELEASED_LINKS = {
    "v=1&text=eNozUTBVMFQw5DI0VzDhMlYwNOQCABsRArs": Link("4 5 1 1\n17 4\n3 11\n"),
    "v=1&format=poj&case=2&view=doors&hide=1&text=eNoz4DI1UDA14OIy4DLUM1Uw4gIAFfoCYw&step=3": Link(
        "0\n50 50\n\n0\n1.5 2\n", "poj", 1, "doors", True, 3
    ),
    "v=1&case=2&mistake=greedy.0&twin=1&got=7&text=eNozUTBVMFQw5DI0VzDhMlYwNOQCABsRArs": Link(
        "4 5 1 1\n17 4\n3 11\n", case=1, wrong_answer=WrongAnswer(1, "greedy.0", 0, "7")
    ),
}


def parse_query(query):
    return parse_link(dict(parse_qsl(query)))


def build_parameters(data):
    return {"v": "1", "text": urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")}


@pytest.mark.parametrize("query", RELEASED_LINKS)
def test_released_links_parse(query):
    assert parse_query(query) == RELEASED_LINKS[query]


def test_query_omits_default_values():
    assert [name for name, _ in parse_qsl(Link(SPOJ).encode_query())] == ["v", "text"]


@pytest.mark.parametrize("text", [*(text for _, text, _ in SAMPLES.values()), "", "−1\xa0& ?#%+ é 🐍"])
def test_link_round_trips(text):
    for link in (
        Link(text),
        Link(text, "leetcode", 11, "fair-die", True),
        Link(text, wrong_answer=WrongAnswer(0, "a.1", 0, "&")),
    ):
        assert parse_query(link.encode_query()) == link


def test_query_without_link_parses_to_none():
    assert parse_query("") is None
    assert parse_query("utm_source=course") is None


def test_truncated_link_is_rejected():
    query = Link(SPOJ, "spoj", 2, "fewest").encode_query()
    for length in range(len("v=1"), len(query)):
        with pytest.raises(InputError, match="damaged"):
            parse_query(query[:length])


def test_corrupted_character_never_decodes_to_different_text():
    query, rejected_count = Link(SPOJ).encode_query(), 0
    for index in range(query.index("text=") + 5, len(query)):
        for character in "A_é":
            try:
                assert parse_query(query[:index] + character + query[index + 1 :]) == Link(SPOJ)
            except InputError:
                rejected_count += 1
    assert rejected_count > 2 * len(query)


@pytest.mark.parametrize(
    "parameter", [{"case": "0"}, {"case": "two"}, {"step": "-1"}, {"step": "1.5"}, {"v": "x"}], ids=str
)
def test_invalid_parameter_is_reported_as_damaged(parameter):
    with pytest.raises(InputError, match="damaged"):
        parse_link(build_parameters(b"1 1 0 0") | parameter)


def test_later_version_and_invalid_utf8_have_specific_errors():
    with pytest.raises(InputError, match="later release"):
        parse_link(build_parameters(b"1 1 0 0") | {"v": "2"})
    with pytest.raises(InputError, match="UTF-8"):
        parse_link(build_parameters(b"1 \xe9\xff"))


def test_zip_bomb_is_rejected_without_full_decompression():
    parameters = build_parameters(b" " * (8 * limits.MAX_TEXT_BYTES))
    tracemalloc.start()
    try:
        with pytest.raises(LimitError, match="10 MB"):
            parse_link(parameters)
        assert tracemalloc.get_traced_memory()[1] < 3 * limits.MAX_TEXT_BYTES
    finally:
        tracemalloc.stop()


def test_query_is_none_beyond_max_length():
    queries = [Link(Random(1).randbytes(size).hex()).encode_query() for size in (4000, 8000)]
    assert MAX_QUERY_LENGTH / 2 < len(queries[0]) <= MAX_QUERY_LENGTH
    assert queries[1] is None
