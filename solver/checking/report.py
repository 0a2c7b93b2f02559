"""Format a check's result as text, as JSON, and as a link to the page."""

import os
from collections.abc import Iterator
from typing import Any

from solver.checking.check import CheckResult
from solver.checking.process import Limit
from solver.checking.program import Run, Verdict
from solver.checking.terminal import format_block
from solver.core.link import Link, WrongAnswer
from solver.core.problem import CaseSolution
from solver.core.text_formatting import format_count, format_list, truncate_text
from solver.diagnosis.classification import explain_mistake
from solver.diagnosis.output import CRASH_PATTERN

URL_VARIABLE = "SNAKES_AND_TREASURE_URL"
DEFAULT_APP_URL = "http://localhost:8501"
_MAX_ROUTE_LINES = 20
_JSON_VERDICTS = {"Wrong answer": "wrong", "Wrong output": "wrong", "Time-out": "timeout"}
_LIMIT_TITLES = {Limit.TIME: "Time-out", Limit.MEMORY: "Runaway memory", Limit.OUTPUT: "Runaway output"}


def to_json(result: CheckResult[Any]) -> dict[str, object]:
    failed_run, program = result.failed_run, result.program
    summary = {
        "verdict": "agrees",
        "cases": result.case_count,
        "format": program.edition.key,
        "remarks": result.remarks,
    }
    if failed_run is None:
        return summary
    return summary | {
        "verdict": _JSON_VERDICTS.get(_get_failure_title(failed_run), "crash"),
        "input": program.format_input(failed_run.test_input),
        "right": failed_run.expected[failed_run.failing_index],
        "got": _get_actual_output(failed_run),
        "twin": result.twin and program.format_input(result.twin.run.test_input),
        "mistake": result.variant and result.variant.mistake.title,
        "link": _create_link(result, failed_run),
    }


def format_report(result: CheckResult[Any]) -> str:
    paragraphs = (
        list(_describe_failure(result, result.failed_run)) if result.failed_run else [_describe_agreement(result)]
    )
    paragraphs += [f"Remark: {remark}" for remark in result.remarks]
    if link := result.failed_run and _create_link(result, result.failed_run):
        condition = "" if URL_VARIABLE in os.environ else ", once the app is running"
        paragraphs.append(f"See it drawn{condition}:\n{link}")
    return "\n\n".join(paragraphs)


def _create_link(result: CheckResult[Any], failed_run: Run[Any]) -> str | None:
    """Return the URL that opens `failed_run` on the page, or None if its input is too long for a link."""
    (cases, stray_blank_lines), edition, twin_index = failed_run.test_input, result.program.edition, None
    if len(cases) > 1:
        twin_index = failed_run.failing_index
    elif result.twin and not stray_blank_lines:
        twin_index, cases = 1, cases + result.twin.run.test_input.cases
    wrong_answer = WrongAnswer(
        failed_run.failing_index,
        result.variant.key if result.variant else "",
        twin_index,
        _summarize_actual_output(failed_run),
    )
    link = Link(
        edition.write_all(cases, stray_blank_lines), edition.key, failed_run.failing_index, wrong_answer=wrong_answer
    )
    query, app_url = link.encode_query(), os.environ.get(URL_VARIABLE, DEFAULT_APP_URL).rstrip("/")
    return query and f"{app_url}/{result.program.problem.name}?{query}"


def _describe_agreement(result: CheckResult[Any]) -> str:
    call_text = f", calling {result.program.call.name}" if result.program.call else ""
    cases_text = f"{format_count(result.case_count, 'case')} ({result.program.edition.title}{call_text})"
    if result.is_inconclusive:
        return f"No wrong answer was found in {cases_text}, but the evidence is thin."
    return f"Every answer agrees, on {cases_text}."


def _get_failure_title(failed_run: Run[Any]) -> str:
    if failed_run.status.exceeded:
        return _LIMIT_TITLES[failed_run.status.exceeded]
    return (
        "Crash"
        if failed_run.failure is Verdict.RUNTIME_ERROR
        else "Wrong answer"
        if failed_run.wrong_indices
        else "Wrong output"
    )


def _get_actual_output(failed_run: Run[Any]) -> int | str:
    """Return the program's answer, or else its output or how it terminated."""
    if failed_run.failure is Verdict.WRONG_ANSWER:
        actual = failed_run.actual[failed_run.failing_index]
        return actual.text if actual.value is None else actual.value
    if failed_run.failure is Verdict.PRESENTATION_ERROR:
        return truncate_text(failed_run.stdout.strip(), 500)
    return f"{failed_run.termination_text}\n{failed_run.stderr}".strip()


def _summarize_actual_output(failed_run: Run[Any]) -> str:
    """Return the link's `got`: the answer, or else the kind of failure, a colon and the program's message."""
    if failed_run.failure is Verdict.WRONG_ANSWER:
        return truncate_text(str(_get_actual_output(failed_run)))
    detail = ""
    if failed_run.failure is Verdict.PRESENTATION_ERROR:
        detail = failed_run.findings[0].removeprefix("Wrong output format: ")
    elif failed_run.failure is Verdict.RUNTIME_ERROR:
        messages = [
            line for line in failed_run.stderr.splitlines() if CRASH_PATTERN.search(line) and not line[:1].isspace()
        ]
        detail = messages[-1] if messages else f"it {failed_run.termination_text}"
    if failed_run.test_input.has_stray_blank_lines:
        detail = f"only with blank lines between cases. {detail}".strip()
    return f"{_get_failure_title(failed_run).lower()}: {truncate_text(detail, 160)}".removesuffix(": ")


def _describe_failure(result: CheckResult[Any], failed_run: Run[Any]) -> Iterator[str]:
    program, case = result.program, failed_run.test_input.cases[failed_run.failing_index]
    size = program.problem.stress_test_config.describe_size(case)
    title, cases_text = _get_failure_title(failed_run), format_count(result.case_count, "case")
    yield f"{title} ({program.edition.title}), found after {cases_text}. Shrunk to {size}:"
    yield format_block(program.format_input(failed_run.test_input))
    if failed_run.test_input.has_stray_blank_lines:
        yield "It fails only with the stray blank lines, which the judge's files have too."
    elif len(failed_run.expected) > 1 and failed_run.failure is Verdict.PRESENTATION_ERROR:
        yield "It fails only with several cases in one input."
    elif len(failed_run.expected) > 1:
        case_number = failed_run.failing_index + 1
        yield f"Case {case_number} fails only after what comes before it: some state is left over between cases."
    yield "\n".join([_describe_expected_answer(program.problem.solve_case(case)), *_describe_actual_output(failed_run)])
    if result.variant:
        yield from explain_mistake(program.problem, result.variant, case, result.evidence)
    if twin := result.twin:
        twin_answers = format_list(twin.run.expected)
        yield f"It gets this twin right ({twin_answers}), where the one difference is that {twin.difference}:"
        yield format_block(program.format_input(twin.run.test_input))


def _describe_actual_output(failed_run: Run[Any]) -> Iterator[str]:
    if failed_run.failure is Verdict.WRONG_ANSWER:
        yield f"Your program gives {_get_actual_output(failed_run)}."
        return
    if failed_run.failure is not Verdict.PRESENTATION_ERROR:
        yield f"Your program {failed_run.termination_text}."
    elif failed_run.stdout.strip():
        yield f"Your program prints:\n{format_block(failed_run.stdout, 10)}"
    if failed_run.failure is Verdict.PRESENTATION_ERROR:
        yield from failed_run.findings
    if failed_run.stderr or failed_run.status.exceeded is Limit.OUTPUT:
        yield format_block(failed_run.stderr or failed_run.stdout, 12)


def _describe_expected_answer(solution: CaseSolution) -> str:
    route = "\n".join(solution.describe_route())
    if route:
        return f"The right answer is {solution.answer}:\n{format_block(route, _MAX_ROUTE_LINES)}"
    return f"The right answer is {solution.answer}{': there is no route' if solution.answer < 0 else ''}."
