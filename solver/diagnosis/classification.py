"""Classify wrong answers as a known mistake. Real programs have other bugs too, so a partial match counts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solver.core.edition import Edition
from solver.core.mistake import MistakeVariant
from solver.core.problem import Problem
from solver.core.text_formatting import format_count
from solver.errors import LimitError

_MIN_RELATIVE_SCORE = 0.9
"""A mistake that scores at least this fraction of the best score is reported as an alternative."""
_SAMPLE_SIZE = 12
"""This many wrong answers are enough to rule out most variants."""


class Answer[Case](NamedTuple):
    """A program's answer to one case, and the expected answer."""

    case_index: int
    """The index of the case in its input."""
    case: Case
    expected: int
    actual: int | None


class Match[Case](NamedTuple):
    """A measure of how well one variant of a known mistake reproduces a program's answers."""

    variant: MistakeVariant[Case]
    example: Answer[Case]
    """The smallest case on which the variant and the program give the same wrong answer."""
    shared_failure_count: int
    """The number of cases on which the variant and the program give the same wrong answer."""
    program_failure_count: int
    """The number of the program's wrong answers that the variant was run on."""
    extra_failure_count: int
    skipped_count: int
    """The number of further wrong answers, whose cases exceed the work limit."""
    misformatted_count: int
    """The number of answers that correctly mean "no route", but are not the judge's value for that."""
    has_diverse_answers: bool
    """False if the variant reproduces a single pair of expected and actual answers, and the program shows several."""

    @property
    def score(self) -> float:
        """The Jaccard index of the program's and the variant's failures. The 0.5 lowers the score of a small sample."""
        return self.shared_failure_count / (self.program_failure_count + self.extra_failure_count + 0.5)

    @property
    def is_significant(self) -> bool:
        """Whether to report the mistake. A milder form of it qualifies if it explains nearly all of the failures."""
        # That requires many cases, since a few targeted ones would hide the program's other failures.
        is_milder = self.shared_failure_count >= max(25, 0.85 * self.program_failure_count) and self.score >= 0.3
        return self.has_diverse_answers and (self.score >= 0.6 or is_milder)

    @property
    def evidence(self) -> str:
        """A description of the match. The total counts every wrong answer, as the verdict does."""
        wrong_count = self.program_failure_count + self.skipped_count + self.misformatted_count
        fraction_text = (
            f"{self.shared_failure_count:,} of the {wrong_count:,} cases" if wrong_count > 1 else "the one case"
        )
        text = f"Your program behaves like this on {fraction_text} that it got wrong"
        if self.extra_failure_count:
            text += f", but gets {format_count(self.extra_failure_count, 'case')} right that this mistake fails"
        sentences = [f"{text}."]
        if self.skipped_count:
            largest_text = f"{self.skipped_count:,} largest" if self.skipped_count > 1 else "largest"
            sentences.append(f"To save time, the mistake was not tried on the {largest_text} of the wrong ones.")
        if self.misformatted_count:
            cases_text = format_count(self.misformatted_count, "case")
            sentences.append(f"On {cases_text} there is no route, and your program seems only to print that wrongly.")
        if self.shared_failure_count < 3:
            sentences.append("So few cases can fit by chance.")
        return " ".join(sentences)


def rank_matches[Case](
    problem: Problem[Case], edition: Edition[Case], answers: Iterable[Answer[Case]], max_work: int
) -> list[Match[Case]]:
    """Return the matches of variants that reproduce many wrong `answers`, by descending score and then likelihood.

    Variants run on the smallest cases: wrong ones up to a total of `max_work`, and correct ones up to the same total.
    """
    sorted_answers = sorted(answers, key=lambda answer: problem.get_size_key(answer.case))
    all_wrong_answers = [answer for answer in sorted_answers if not is_correct_answer(problem, answer)]
    misformatted_count = sum(answer.actual != answer.expected for answer in sorted_answers) - len(all_wrong_answers)
    wrong_answers = _take_within_work(problem, all_wrong_answers, max_work)
    correct_answers = _take_within_work(
        problem, (answer for answer in sorted_answers if is_correct_answer(problem, answer)), max_work
    )
    sample = wrong_answers[:: len(wrong_answers) // _SAMPLE_SIZE + 1]
    mistakes = [
        mistake
        for mistake in problem.stress_test_config.get_mistakes_for(edition)
        if not mistake.explains_limit_exceeded
    ]
    # On a large case, the work limit allows only one variant of each mistake.
    variant_limit = (
        1
        if wrong_answers
        and problem.stress_test_config.estimate_variant_microseconds(wrong_answers[0].case) > max_work / 2
        else None
    )
    variants = [variant for mistake in mistakes for variant in mistake.keyed_variants[:variant_limit]]
    hits_by_variant = [
        [answer for answer in sample if is_reproduced_by(problem, variant, answer)] for variant in variants
    ]
    # Most small cases share one answer, so a constant output can match a mistake on most of them.
    is_constant = len({answer.actual for answer in all_wrong_answers}) == 1
    needs_distinct_pairs = _has_distinct_pairs(all_wrong_answers if is_constant else wrong_answers)
    matches = []
    min_hit_count = max(1, len(sample) / 3, 0.7 * max(map(len, hits_by_variant)))
    for variant, hits in zip(variants, hits_by_variant, strict=True):
        if len(hits) >= min_hit_count:
            shared_failures = (
                hits
                if sample == wrong_answers
                else [answer for answer in wrong_answers if is_reproduced_by(problem, variant, answer)]
            )
            extra_failure_count = sum(1 for answer in correct_answers if not is_reproduced_by(problem, variant, answer))
            match = Match(
                variant,
                example=shared_failures[0],
                shared_failure_count=len(shared_failures),
                program_failure_count=len(wrong_answers),
                extra_failure_count=extra_failure_count,
                skipped_count=len(all_wrong_answers) - len(wrong_answers),
                misformatted_count=misformatted_count,
                has_diverse_answers=_has_distinct_pairs(shared_failures) or not needs_distinct_pairs,
            )
            matches.append(match)
    return sorted(matches, key=lambda match: -match.score)


def _has_distinct_pairs[Case](answers: Iterable[Answer[Case]]) -> bool:
    """Return whether `answers` hold more than one pair of an expected and an actual value."""
    return len({(answer.expected, answer.actual) for answer in answers}) > 1


def select_best_matches[Case](matches: Sequence[Match[Case]]) -> list[Match[Case]]:
    """Return those of the ranked `matches` that qualify for reporting, with one variant for each mistake."""
    matches_by_mistake: dict[str, Match[Case]] = {}
    for match in matches:
        if matches[0].is_significant and match.is_significant and match.score >= _MIN_RELATIVE_SCORE * matches[0].score:
            matches_by_mistake.setdefault(match.variant.mistake.key, match)
    return list(matches_by_mistake.values())


def rank_distinguishing_cases[Case](
    problem: Problem[Case], variants: Sequence[MistakeVariant[Case]], cases: Iterable[Case]
) -> list[Case]:
    """Return the `cases` on which one of `variants` is wrong, by descending number of distinct answers."""
    scored_cases = []
    for case in cases:
        answers = {variant.run_case(case).answer for variant in variants}
        if answers - {problem.compute_answer(case)}:
            scored_cases.append((len(answers), case))
    return [case for _, case in sorted(scored_cases, key=lambda scored_case: -scored_case[0])]


def _take_within_work[Case](
    problem: Problem[Case], answers: Iterable[Answer[Case]], max_work: int
) -> list[Answer[Case]]:
    """Return the longest prefix of `answers` whose total estimated work is at most `max_work`."""
    selected_answers, work = [], 0
    for answer in answers:
        work += problem.stress_test_config.estimate_variant_microseconds(answer.case)
        if work > max_work:
            break
        selected_answers.append(answer)
    return selected_answers


def is_reproduced_by[Case](problem: Problem[Case], variant: MistakeVariant[Case], answer: Answer[Case]) -> bool:
    """Return whether `variant` gives the program's `answer`. Return False if `variant` exceeds a limit."""
    try:
        return _are_equivalent(problem, answer.case, variant.run_case(answer.case).answer, answer.actual)
    except LimitError:
        return False


def is_correct_answer[Case](problem: Problem[Case], answer: Answer[Case]) -> bool:
    return _are_equivalent(problem, answer.case, answer.actual, answer.expected)


def _are_equivalent[Case](problem: Problem[Case], case: Case, first: int | None, second: int | None) -> bool:
    """Return whether `first` and `second` are equivalent. Text, a non-positive number and infinity mean "no route"."""
    if first == second:
        return True
    max_finite_answer = max(98, problem.stress_test_config.estimate_variant_microseconds(case))
    return all(value is None or not 0 < value <= max_finite_answer for value in (first, second))


def explain_mistake[Case](
    problem: Problem[Case], variant: MistakeVariant[Case], case: Case, evidence: str
) -> Iterator[str]:
    """Yield the paragraphs that explain `variant` in a terminal: its divergence, its faulty lines and the fix."""
    yield f"Likely mistake: {variant.mistake.title}.\n{evidence}"
    if divergence := problem.stress_test_config.find_divergence(variant.run_case(case)):
        yield divergence.sentence
    snippet = variant.snippet
    lines = (
        f"  {'>' if index in snippet.faulty_line_indexes else ' '} {line}" for index, line in enumerate(snippet.lines)
    )
    yield "\n".join(["In a short solution, the faulty lines are those marked >:", *lines])
    yield f"The fix: {variant.mistake.fix}"


def format_evidence[Case](matches: Sequence[Match[Case]]) -> str:
    """Return the evidence for the first of `matches`, followed by the titles of the others."""
    other_titles = [f"“{match.variant.mistake.title}”" for match in matches[1:]]
    return (
        f"{matches[0].evidence} It could also be {' or '.join(other_titles)}." if other_titles else matches[0].evidence
    )
