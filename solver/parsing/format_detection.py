"""Format detection: tokens are parsed with each edition, and the best parse is selected."""

from collections.abc import Sequence

from solver.core.edition import Edition
from solver.core.literal import Literal
from solver.core.problem import Problem
from solver.core.text_formatting import format_list, truncate_text
from solver.core.tokens import TokenList, build_tokenizations
from solver.errors import InputError, LimitError
from solver.parsing.parse import ParseResult, try_parse
lazy from solver.parsing.typos import compute_correction_cost

_MAX_LINE_DEFICIT = 20
"""A parse that matches more than this many lines fewer than the best parse is not searched for a typo."""


def select_best_parse[Case](
    problem: Problem[Case], editions: list[Edition[Case]], token_lists: list[TokenList], literals: Sequence[Literal]
) -> ParseResult[Case]:
    """Parse `token_lists`, the alternative tokenizations of one text, with each of `editions`.

    Return the valid parse, or the closest failed one. Raise AmbiguousError if two valid parses give different answers.
    """
    literal_edition, numeric_editions = (
        find_literal_edition(editions, literals),
        [edition for edition in editions if not edition.notation.names],
    )
    starts_with_literal = literal_edition is not None and token_lists[0].values[0] == literals[0].name
    if numeric_editions and not starts_with_literal:
        best_parse = _parse_numbers(problem, numeric_editions, token_lists, find_typo=True)
        # If no case was parsed, a later literal or an explicitly selected format gives a better error message.
        if best_parse.cases or (not literal_edition and (best_parse.has_evidence or editions[0] in numeric_editions)):
            return best_parse
    return try_parse(literal_edition or editions[0], token_lists[0], by_line=False, has_case_count=False)


def count_cases[Case](problem: Problem[Case], numbers: str) -> int:
    """Return the number of valid cases at the start of `numbers`, or 0 if they cover at most half of its tokens.

    An ambiguous or oversized text counts as 1.
    """
    try:
        token_lists = build_tokenizations(numbers, problem.allows_decimals)
        numeric_editions = [edition for edition in problem.editions if not edition.notation.names]
        best_parse = (
            _parse_numbers(problem, numeric_editions, token_lists, find_typo=False) if token_lists[0].values else None
        )
    except AmbiguousError, LimitError:
        return 1
    return (
        len(best_parse.cases)
        if best_parse and best_parse.cases and 2 * best_parse.token_spans[-1][1] > len(best_parse.reader.tokens.values)
        else 0
    )


def find_literal_edition[Case](editions: Sequence[Edition[Case]], literals: Sequence[Literal]) -> Edition[Case] | None:
    """Return the edition that uses the first literal's name, if any. The second literal's name breaks ties."""
    names = [literal.name for literal in literals[:2]]
    candidates = [edition for edition in editions if names and names[0] in edition.notation.names]
    return max(candidates, key=lambda edition: names[-1] in edition.notation.names, default=None)


def _parse_numbers[Case](
    problem: Problem[Case], editions: list[Edition[Case]], token_lists: list[TokenList], find_typo: bool
) -> ParseResult[Case]:
    """Return the best parse of `token_lists`, which hold only numbers, among `editions`.

    Try the judges' line layouts, then those with the case count added or removed. Ignore line breaks only if the text
    matches no judge's layout. If `find_typo` is true, prefer a failed parse that one correction makes valid.
    """
    multiline_candidates = [
        (edition, tokens) for edition in editions for tokens in token_lists if len(tokens.line_widths) > 1
    ]
    line_parses = [
        try_parse(edition, tokens, by_line=True, has_case_count=edition.notation.has_case_count)
        for edition, tokens in multiline_candidates
    ]
    if valid_parse := _find_unambiguous_parse(problem, line_parses):
        return valid_parse
    count_toggled_parses = [
        try_parse(edition, tokens, by_line=True, has_case_count=not edition.notation.has_case_count)
        for edition, tokens in multiline_candidates
        if edition.notation.is_count_optional
    ]
    if valid_parse := _find_unambiguous_parse(problem, count_toggled_parses):
        return valid_parse
    if find_typo and (typo_parse := _find_single_typo_parse(line_parses + count_toggled_parses)):
        return typo_parse
    if layout_matches := [parse for parse in line_parses if parse.matches_layout]:
        return layout_matches[0]
    if any(parse.has_case_in_layout for parse in line_parses + count_toggled_parses):
        return max(line_parses + count_toggled_parses, key=_score_line_match)
    free_form_editions = [edition for edition in editions if not edition.notation.needs_lines] or editions
    token_parses = [_parse_ignoring_lines(edition, tokens) for edition in free_form_editions for tokens in token_lists]
    if valid_parse := _find_unambiguous_parse(problem, token_parses):
        # Arbitrary numbers match the other editions too often to select them, but they can make a text ambiguous.
        competing_parses = [
            _parse_ignoring_lines(edition, token_lists[0]) for edition in editions if edition not in free_form_editions
        ]
        _find_unambiguous_parse(problem, [valid_parse, *competing_parses])
    return (
        valid_parse
        if valid_parse and not _is_last_case_in_layout(valid_parse)
        else _select_closest_failure(line_parses + count_toggled_parses, token_parses)
    )


def _is_last_case_in_layout[Case](parse: ParseResult[Case]) -> bool:
    """Return whether the last case of `parse` has the judge's line layout.

    If so, preceding numbers without that layout are not a case.
    """
    tokens, start = parse.reader.tokens, parse.token_spans[-1][0]
    expected_shape = TokenList(parse.edition.notation.write(parse.cases[-1])).shape
    return (
        len(parse.cases) > 1
        and len(expected_shape) > 1
        and tokens.is_line_start(start)
        and tokens.shape.endswith(expected_shape)
    )


def _find_single_typo_parse[Case](failed_parses: list[ParseResult[Case]]) -> ParseResult[Case] | None:
    """Return the parse in `failed_parses` with the lowest correction cost, or None if none is correctable."""

    max_matched_lines = max((parse.reader.matched_line_count for parse in failed_parses), default=0)
    costs = {
        parse: compute_correction_cost(parse)
        for parse in failed_parses
        if parse.reader.matched_line_count >= max_matched_lines - _MAX_LINE_DEFICIT
    }
    correctable_costs = {parse: cost for parse, cost in costs.items() if cost is not None}
    if not correctable_costs:
        return None
    best_parse = min(
        correctable_costs,
        key=lambda parse: (correctable_costs[parse], parse.is_count_toggled, -parse.reader.matched_line_count),
    )
    best_parse.typo_cost = correctable_costs[best_parse]
    return best_parse


def _parse_ignoring_lines[Case](edition: Edition[Case], tokens: TokenList) -> ParseResult[Case]:
    return try_parse(edition, tokens, by_line=False, has_case_count=edition.notation.has_case_count)


def _find_unambiguous_parse[Case](problem: Problem[Case], parses: list[ParseResult[Case]]) -> ParseResult[Case] | None:
    """Return the first of `parses` without an error, or None.

    Raise AmbiguousError if valid parses differ in answers.
    """
    valid_parses = [parse for parse in parses if not parse.error]
    for other_parse in valid_parses[1:]:
        answers = [_compute_answers(problem, parse.cases) for parse in (valid_parses[0], other_parse)]
        if answers[0] != answers[1]:
            raise AmbiguousError(valid_parses[0].edition, other_parse.edition, answers)
    return valid_parses[0] if valid_parses else None


def _compute_answers[Case](problem: Problem[Case], cases: list[Case]) -> list[int]:
    problem.check_total_size(cases)
    return list(map(problem.compute_answer, cases))


class AmbiguousError(InputError):
    """The text has two valid parses with different answers."""

    def __init__[Case](self, first: Edition[Case], second: Edition[Case], answers: list[list[int]]) -> None:
        names, advice = [f"as {first.title}", f"as {second.title}"], "choose the format, or put the line breaks back"
        if first is second:
            names, advice = ["with commas between numbers", "with decimal commas"], "write decimals with a point"
        descriptions = [
            f"{name} (giving {truncate_text(format_list(edition_answers))})"
            for name, edition_answers in zip(names, answers, strict=True)
        ]
        super().__init__(f"this reads both {descriptions[0]} and {descriptions[1]}; {advice}")


def _select_closest_failure[Case](
    line_parses: list[ParseResult[Case]], token_parses: list[ParseResult[Case]]
) -> ParseResult[Case]:
    """Return the failed parse that matches the most lines, unless ignoring line breaks yields more cases."""
    best_token_parse = max(token_parses, key=lambda parse: parse.reader.index / len(parse.reader.tokens.values))
    best_line_parse = max(line_parses, key=_score_line_match, default=best_token_parse)
    if not best_line_parse.reader.matched_line_count:
        # The first line may be the corrupted one.
        candidate_shapes = [width + best_line_parse.reader.tokens.shape[1:] for width in "1234"]
        best_line_parse = next(
            (
                candidate
                for candidate in line_parses
                if any(map(candidate.edition.notation.matches_shape, candidate_shapes))
            ),
            best_token_parse if best_token_parse.error else best_line_parse,
        )
    # An extra or missing number produces one spurious case, which ends in the middle of a line.
    has_cases = best_token_parse.cases and (
        len(best_token_parse.cases) > 1
        or best_token_parse.reader.tokens.is_line_start(best_token_parse.token_spans[0][1])
    )
    return best_token_parse if best_token_parse.error and has_cases else best_line_parse


def _score_line_match[Case](parse: ParseResult[Case]) -> tuple[bool, int, bool]:
    """Return a sort key for how well `parse` matches the lines.

    Adding or removing the case count always matches one more line, so that line is not counted.
    """
    line_count = parse.reader.matched_line_count
    return parse.has_count_error, line_count - 1 if parse.is_count_toggled else line_count, parse.matches_layout
