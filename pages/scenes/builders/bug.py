"""The wrong-answer scene: the correct method beside a mistaken one, or a failing case beside its twin."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from pages.scenes.builders.queue_row import QueueFrames
from pages.scenes.builders.side_by_side import Pane, join_panes
from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.types.explanation import Explanation
from pages.scenes.types.interaction import EditHandle
from pages.scenes.types.legend import LegendEntry
from pages.scenes.types.picture import Picture
from pages.scenes.types.scene import CaseDescription, Scene
from solver.core.link import WrongAnswer
from solver.core.mistake import Divergence, MistakeVariant, format_sentence
from solver.core.problem import Problem
from solver.core.text_formatting import format_count, quote_text

COUNTEREXAMPLE_BUTTON_LABEL = "Show a case where it fails"
_NOT_TRIGGERED_MESSAGE = "The bug does no harm on this case."
_SEARCH_SECONDS, _FAST_SEARCH_SECONDS, _ROUTE_SECONDS = 8, 2, 8
_FAILURE_DESCRIPTIONS = {
    "crash": "crashes",
    "crashed": "crashes",
    "time-out": "runs out of time",
    "runaway memory": "runs out of memory",
    "runaway output": "prints without end",
    "wrong output": "prints its answers wrongly",
}


StepDescription = tuple[str, ArrayLike]
"""A predicate that says what a method does in one step, such as "throws a 3", and the step's focus point."""


class WrongMethod(NamedTuple):
    """The texts for a plausible but wrong algorithm."""

    subject: str
    """Its name as the subject of a clause."""
    rationale: str
    """Two sentences on why it fails where the correct method does not."""


@dataclass
class MethodTrace:
    """One method's picture and steps, in the order: start (step 0), search steps, route steps, final step."""

    picture: Picture
    answer: int | None
    start_step: StepDescription
    search_steps: list[StepDescription]
    route_steps: list[StepDescription]
    route_lines: list[str]
    no_route_clause: str = ""
    """The predicate used if the method finds no route, such as "goes in circles"."""
    result_text: str = ""
    """If set, overrides the text formatted from `answer`."""
    search_end_clause: str = ""
    """If set, overrides the default predicate shown after the last search step."""
    queue: QueueFrames | None = None

    @property
    def has_route(self) -> bool:
        return self.answer is not None and self.answer >= 0


@dataclass
class Comparison:
    """The problem-specific content of the scene. All routes start on the same step, after the longer search."""

    traces: list[MethodTrace]
    legend: list[LegendEntry]
    case_text: CaseDescription
    divergence: Divergence | None = None
    divergence_step: int = 0
    divergence_point: ArrayLike = (0, 0)
    """The step and the focus point at which `divergence` occurs."""
    handles: list[EditHandle] = field(default_factory=list)
    is_search_fast: bool = False
    """Whether the search only leads up to the divergence, so that it is played quickly."""
    verdict: tuple[str, str] | None = None
    """If set, overrides the last step's heading and caption. For a mistake that cannot change the answer."""


@dataclass(frozen=True)
class BugSceneBuilder[Case]:
    """Builds one problem's wrong-answer and mistake scenes from problem-specific callbacks."""

    problem: Problem[Case]
    unit: str
    method_name: str
    """The name of the correct method."""
    explanation: Explanation
    """The explanation of the correct method."""
    compare_with_mistake: Callable[[Any], Comparison]
    """Builds the traces of the correct method and of a mistake variant's run, in that order."""
    compare_with_twin: Callable[[Case, Case | None], Comparison]
    """Builds the traces of the correct route on a case and, if it is not None, on its twin."""
    supports_case: Callable[[Case], bool]
    """Returns whether a case is small enough for the mistake views to be offered."""
    wrong_methods: Mapping[str, WrongMethod]
    """By mistake key."""

    def build_wrong_answer_scene(self, wrong_answer: WrongAnswer, get_case: Callable[[int], Case]) -> Scene:
        """Return the scene that explains `wrong_answer`. `get_case` returns the case at an index."""
        case = get_case(wrong_answer.case)
        if wrong_answer.mistake:
            scene = self.build_mistake_scene(
                self.problem.stress_test_config.variants_by_key[wrong_answer.mistake], case, wrong_answer.actual_output
            )
            return replace(
                scene,
                initial_step=scene.pause_step,
                counterexample_label="",
                handles=[],
                view_name="Your program's bug",
            )
        answer_details = _describe_actual_output(wrong_answer.actual_output)
        advice = ""
        names = ["Your case", "Its twin"]
        other_case_index, titles = wrong_answer.twin, ["Your program is wrong here", "…and right here"]
        if wrong_answer.needs_earlier_cases:
            other_case_index, names[1] = wrong_answer.case - 1, "The case before"
            titles = ["Your program is wrong here", "…only after this case"]
            advice = "Your program gets this case right by itself. Look for something left over from the case before."
        comparison = self.compare_with_twin(case, None if other_case_index is None else get_case(other_case_index))
        names = names[: len(comparison.traces)]
        subjects = [name.lower() for name in names]
        outcomes = [
            f"needs {self._format_result(trace)}" if trace.has_route else "has no route" for trace in comparison.traces
        ]
        steps_builder = _build_steps(comparison, [f"the route for {subject}" for subject in subjects])
        picture = comparison.traces[0].picture
        steps_builder.add_step(
            "Solved", advice or _format_caption(subjects, outcomes), comparison.traces[0].start_step[1], seconds=0.4
        )
        if other_case_index is not None:
            picture = join_panes(
                Pane(picture, titles[0], "wrong"),
                Pane(replace(comparison.traces[1].picture, input_items=[]), titles[1], "correct"),
            )
        return replace(
            self._assemble_scene(comparison, names, steps_builder, picture, answer_details),
            view_name="Where your program fails",
        )

    def build_mistake_scene(self, variant: MistakeVariant[Case], case: Case, actual_output: str = "") -> Scene:
        """Return the scene that compares `variant` with the correct method on `case`.

        `actual_output` is the result of the user's program, if there is one.
        """
        variant_run, mistake = variant.run_case(case), variant.mistake
        comparison = self.compare_with_mistake(variant_run)
        traces, divergence = comparison.traces, comparison.divergence
        names = [self.method_name, mistake.method or "With the bug"]
        subject, rationale = self.wrong_methods.get(mistake.key, ("the buggy code", self.explanation.rationale))
        subjects = [self.method_name.lower(), subject]
        steps_builder = _build_steps(comparison, subjects)
        results_caption = _format_caption(subjects, [self._describe_outcome(trace) for trace in traces])
        verdict = _build_verdict(mistake.method or "This code", results_caption, comparison)
        steps_builder.add_step(*verdict, traces[0].start_step[1], seconds=0.4)
        if divergence:
            steps_builder.highlight_step(
                comparison.divergence_step, "Here it goes wrong", divergence.sentence, comparison.divergence_point
            )
        panes = (
            Pane(trace.picture, name, color, self._format_result(trace), trace.queue)
            for trace, name, color in zip(traces, names, ("correct", "wrong"), strict=True)
        )
        answer_details = " · ".join(filter(None, [_describe_actual_output(actual_output), mistake.title]))
        scene = self._assemble_scene(comparison, names, steps_builder, join_panes(*panes), answer_details)
        scene.explanation = Explanation(
            variant.snippet.lines, rationale, variant.snippet.faulty_line_indexes, mistake.fix, self.explanation.link
        )
        scene.pause_step, scene.counterexample_label = (
            (comparison.divergence_step, "") if divergence else (None, COUNTEREXAMPLE_BUTTON_LABEL)
        )
        scene.counterexample_reason = (
            f"{mistake.method} is right on this case." if mistake.method else _NOT_TRIGGERED_MESSAGE
        )
        return scene

    def _assemble_scene(
        self,
        comparison: Comparison,
        names: list[str],
        steps_builder: StepsBuilder,
        picture: Picture,
        answer_details: str,
    ) -> Scene:
        routes = zip(names, comparison.traces, strict=True)
        return Scene(
            comparison.case_text,
            str(comparison.traces[0].answer),
            steps_builder.build(),
            picture,
            legend=comparison.legend,
            summary=[line for name, trace in routes for line in (f"{name}:", *(trace.route_lines or ["No route"]))],
            explanation=self.explanation,
            summary_title="Routes",
            answer_details=answer_details,
            handles=comparison.handles,
        )

    def _format_result(self, trace: MethodTrace) -> str:
        if trace.result_text:
            return trace.result_text
        return format_count(trace.answer or 0, self.unit) if trace.has_route else trace.no_route_clause or "no route"

    def _describe_outcome(self, trace: MethodTrace) -> str:
        """Return a predicate that gives the result of `trace`."""
        if trace.has_route:
            return f"answers {self._format_result(trace)}"
        return trace.result_text or trace.no_route_clause or "finds no route"


def _describe_actual_output(actual_output: str) -> str:
    """Return a description of `actual_output`, a `WrongAnswer`'s output or failure kind; "" if it is empty."""
    kind, _, detail = actual_output.partition(":")
    if kind.lower() in _FAILURE_DESCRIPTIONS:
        description = f"Your program {_FAILURE_DESCRIPTIONS[kind.lower()]}"
        return f"{description}: {detail.strip()}" if detail else description
    if actual_output.removeprefix("-").isdecimal():
        return f"Your program prints {actual_output}"
    return f"Your program's result: {quote_text(actual_output)}" if actual_output else ""


def _build_verdict(method_name: str, results_caption: str, comparison: Comparison) -> tuple[str, str]:
    """Return the last step's heading and caption for the method `method_name`."""
    if comparison.verdict:
        return comparison.verdict
    if comparison.divergence:
        return f"{method_name} fails", results_caption
    return f"{method_name} is lucky", f"{method_name} happens to be right here, but not always."


def _build_steps(comparison: Comparison, subjects: list[str]) -> StepsBuilder:
    """Return a builder holding every step of `comparison` except the last. `subjects` has one name per trace."""
    steps_builder, traces = StepsBuilder(), comparison.traces
    captions = [
        _format_caption(subjects, step_clauses)
        for step_clauses in zip(*(_build_step_clauses(trace, comparison) for trace in traces), strict=True)
    ]
    steps_builder.add_step("Start", captions[0], traces[0].start_step[1])
    if search_points := _get_focus_points([trace.search_steps for trace in traces]):
        first_step = steps_builder.start_chapter("The search", "Both methods take one step at a time.")
        steps_builder.add_steps(captions[first_step : first_step + len(search_points)], search_points, -1)
        if comparison.is_search_fast:
            steps_builder.allocate_time_by_weight(first_step, _FAST_SEARCH_SECONDS)
        else:
            steps_builder.allocate_time_by_chapter(first_step, _SEARCH_SECONDS)
    if route_points := _get_focus_points([trace.route_steps for trace in traces]):
        first_step = steps_builder.start_chapter("The route", "Each picture plays the route that was found for it.")
        steps_builder.add_steps(captions[first_step:], route_points, -1)
        steps_builder.allocate_time_by_weight(first_step, _ROUTE_SECONDS)
    return steps_builder


def _get_focus_points(steps_by_trace: list[list[StepDescription]]) -> list[Any]:
    """Return each step's focus point: the left trace's, or the right trace's once the left has ended."""
    left_steps, right_steps = steps_by_trace[0], steps_by_trace[-1]
    return [point for _, point in left_steps + right_steps[len(left_steps) :]]


def _build_step_clauses(trace: MethodTrace, comparison: Comparison) -> list[str]:
    """Return the predicate of `trace` for every step except the last, padded to the longest trace in `comparison`."""
    search_step_count = max(len(other_trace.search_steps) for other_trace in comparison.traces)
    route_step_count = max(len(other_trace.route_steps) for other_trace in comparison.traces)
    route_end_clause = "has finished" if trace.route_steps else "has no route"
    if trace.no_route_clause and not trace.has_route:
        route_end_clause = trace.no_route_clause
    search_end_clause = (
        trace.search_end_clause or f"has finished, after {format_count(len(trace.search_steps), 'step')}"
    )
    return [
        trace.start_step[0],
        *_pad_clauses(trace.search_steps, search_step_count, search_end_clause),
        *_pad_clauses(
            trace.route_steps,
            route_step_count,
            trace.search_end_clause if trace.answer is None and trace.search_end_clause else route_end_clause,
        ),
    ]


def _pad_clauses(descriptions: list[StepDescription], step_count: int, padding_clause: str) -> list[str]:
    """Return the clauses of `descriptions`, extended to `step_count` with `padding_clause`."""
    return [clause for clause, _ in descriptions] + [padding_clause] * (step_count - len(descriptions))


def _format_caption(subjects: list[str], predicates: Sequence[str]) -> str:
    """Return one sentence that joins each of `subjects` to its predicate, or gives two equal `predicates` once."""
    if len(predicates) == 2 and predicates[0] == predicates[1]:
        return f"Each side {predicates[0]}."
    clauses = (f"{subject} {predicate}" for subject, predicate in zip(subjects, predicates, strict=True))
    return format_sentence(", while ".join(clauses))
