"""Compare a pasted output with the expected answers, and describe the result."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from solver.core import limits
from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.core.text_formatting import format_count, format_list, quote_text
from solver.diagnosis import classification
from solver.diagnosis.edge_case_selection import MAX_SMALL_CASE_WORK, get_small_cases
from solver.diagnosis.output import (
    CHECK_INSTRUCTIONS,
    CRASH_PATTERN,
    CRASH_PLACEHOLDER,
    Comparison,
    is_source_code,
    parse_output,
)
from solver.errors import InputError

ProgressCallback = Callable[[float, str], None]
"""Receives the completed fraction of a task and a status message. It may raise to cancel the task."""

_MAX_CLASSIFICATION_WORK = 15_000
"""The work limit for classification: the estimated cost of running a mistake on the largest board of most judges."""
_MAX_TWIN_WORK = 20 * MAX_SMALL_CASE_WORK
"""The checker does not search for a twin of a case whose estimated work exceeds this."""
_MAX_NEIGHBOUR_COUNT = 500
_BUFFERED_OUTPUT_NOTE = (
    "A crash loses the answers that are still in the program's buffer, so it may have come on any later case."
)


def compare_output[Case](
    problem: Problem[Case],
    edition: Edition[Case],
    cases: Sequence[Case],
    text: str,
    report_progress: ProgressCallback = lambda *_: None,
) -> Comparison:
    """Compare the output `text` with the expected answers to `cases`, and return the comparison.

    `text` is copied from a terminal, so it may end with a crash message. Raise InputError if it is source code.
    """
    limits.check_text_size(len(text))
    text = text.lstrip("\ufeff")
    crash_match = CRASH_PATTERN.search(text)
    text_before_crash = text[: text.rfind("\n", 0, crash_match.start()) + 1] if crash_match else text
    if is_source_code(text_before_crash):
        raise InputError(f"this is source code, not its output. {CHECK_INSTRUCTIONS}")
    comparison = Comparison([])
    for index, solution in enumerate(problem.solve_all(cases)):
        report_progress(index / len(cases), f"Solving case {index + 1:,} of {len(cases):,}")
        comparison.expected.append(solution.answer)
        if reason := edition.rules.constraints.get_ambiguity_reason(cases[index]):
            comparison.unspecified_reasons[index] = reason
    parse_output(
        comparison,
        text_before_crash,
        problem.answer_template,
        edition.notation.blank_between_answers,
        is_truncated=bool(crash_match),
    )
    if crash_match and len(comparison.actual) not in comparison.unspecified_reasons:
        comparison.findings.append(_describe_crash(text[len(text_before_crash) :], len(comparison.actual), len(cases)))
    crashed_indices = [index for index, actual in enumerate(comparison.actual) if actual.text == CRASH_PLACEHOLDER]
    if crashed_case_numbers := [index + 1 for index in crashed_indices if index not in comparison.unspecified_reasons]:
        comparison.findings.append(
            f"The program crashed on case {format_list(crashed_case_numbers)}, or printed nothing."
        )
    comparison.wrong_indices.sort(key=lambda index: problem.get_size_key(cases[index]))
    return comparison


def _describe_crash(message: str, answered_count: int, expected_count: int) -> str:
    """Return a finding that quotes the last error line of the crash `message`."""
    last_error_line = quote_text(
        [line.strip() for line in message.splitlines()[:500] if CRASH_PATTERN.search(line)][-1]
    )
    if answered_count == expected_count:
        return f"The program crashed after its last answer, which a judge does not forgive: {last_error_line}."
    answers_text = format_count(expected_count, "answer")
    return f"The program crashed after {answered_count:,} of {answers_text}: {last_error_line}. {_BUFFERED_OUTPUT_NOTE}"


def format_verdict(comparison: Comparison) -> str:
    """Return a summary of `comparison` that cites its smallest wrong case, or "" if no answer was compared."""
    compared_count = len(comparison.answered_indices)
    if not comparison.wrong_indices:
        return f"{format_count(compared_count, 'answer')} compared: every number is right." if compared_count else ""
    index, unspecified_count = comparison.wrong_indices[0], len(comparison.unspecified_reasons)
    actual_text, expected = quote_text(comparison.actual[index].text), comparison.expected[index]
    text = (
        f"Wrong on {len(comparison.wrong_indices):,} of {format_count(compared_count, 'case')}. The smallest is case "
        f"{index + 1}: you print {actual_text}, and the answer is {expected}."
    )
    if unspecified_count:
        text += (
            f" That leaves out {format_count(unspecified_count, 'case')} that the judge's statement does not settle."
        )
    return text


def describe_unspecified_case(comparison: Comparison) -> str:
    """Return a remark on the first unspecified case with a different or missing answer, or "" if there is none."""
    for index in comparison.unspecified_mismatch_indices:
        difference = (
            f"you print {quote_text(comparison.actual[index].text)}, and our answer is {comparison.expected[index]}"
        )
        return f"Not counted: on case {index + 1} {difference}. {comparison.unspecified_reasons[index]}"
    index = len(comparison.actual)
    reason = comparison.unspecified_reasons.get(index)
    return f"Not counted: case {index + 1} got no answer. {reason}" if reason else ""


class Diagnosis[Case](NamedTuple):
    hint: str
    """The evidence for the first of `matches`, or the reason why no mistake is named."""
    matches: Sequence[classification.Match[Case]] = ()
    distinguishing_case: Case | None = None
    """If several mistakes match, a case on which their answers differ."""


def diagnose_mistake[Case](
    problem: Problem[Case], edition: Edition[Case], cases: Sequence[Case], comparison: Comparison
) -> Diagnosis[Case]:
    """Return the known mistakes that match the wrong answers in `comparison`, with a hint.

    Unspecified cases are classified only if no other answer is wrong, since they could mask a real mistake.
    """
    if not (wrong_indices := comparison.wrong_indices or comparison.unspecified_mismatch_indices):
        return Diagnosis("")
    answers = comparison.get_answers(cases, sorted({*comparison.answered_indices, *wrong_indices}))
    ranked_matches = classification.rank_matches(problem, edition, answers, _MAX_CLASSIFICATION_WORK)
    if matches := classification.select_best_matches(ranked_matches):
        return Diagnosis(
            classification.format_evidence(matches), matches, _find_distinguishing_case(problem, edition, matches)
        )
    if not comparison.wrong_indices:
        return Diagnosis("")
    bias_note = _describe_bias(comparison)
    if problem.stress_test_config.estimate_variant_microseconds(cases[wrong_indices[0]]) > _MAX_CLASSIFICATION_WORK:
        return Diagnosis(f"These cases are too large to try known mistakes on.{bias_note} Try the tricky cases.")
    return Diagnosis(f"None of the mistakes that we know fits your answers.{bias_note} Trace that case by hand.")


def _find_distinguishing_case[Case](
    problem: Problem[Case], edition: Edition[Case], matches: Sequence[classification.Match[Case]]
) -> Case | None:
    """Return a small case on which the variants in `matches` give different answers, or None."""
    variants = [match.variant for match in matches]
    if len(variants) < 2 or not edition.has_judge:
        return None
    unconstrained_cases = filter(None, (variant.mistake.unconstrained_case for variant in variants))
    best_cases = classification.rank_distinguishing_cases(
        problem, variants, [*get_small_cases(problem, edition, 0), *unconstrained_cases]
    )[:1]
    return next((case for case in best_cases if len({variant.run_case(case).answer for variant in variants}) > 1), None)


def _describe_bias(comparison: Comparison) -> str:
    """Return a sentence if at least three answers are wrong and all are too high or all too low; otherwise ""."""
    value_pairs = [(comparison.actual[index].value, comparison.expected[index]) for index in comparison.wrong_indices]
    differences = {actual - expected for actual, expected in value_pairs if actual is not None}
    if len(value_pairs) < 3 or not differences or min(differences) < 0 < max(differences):
        return ""
    amount = f"{abs(min(differences))} " if len(differences) == 1 else ""
    return f" Your wrong numbers are all {amount}too {'high' if min(differences) > 0 else 'low'}."


def describe_difference[Case](problem: Problem[Case], case: Case, twin: Case) -> str:
    """Return the one edit that turns `case` into `twin`, as a clause, or an empty string if none is found."""
    if problem.stress_test_config.estimate_graph_size(case) > _MAX_TWIN_WORK:
        return ""
    # A format may serialize the parts in a different order than the edit produced.
    neighbours = islice(problem.stress_test_config.generate_neighbours(case), _MAX_NEIGHBOUR_COUNT)
    twin_parts = problem.get_parts(twin)
    for neighbour, description in neighbours:
        if (
            sorted(problem.get_parts(neighbour)) == sorted(twin_parts)
            and problem.replace_parts(neighbour, twin_parts) == twin
        ):
            return description
    return ""
