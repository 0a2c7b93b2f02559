"""Run a program on test inputs in parallel."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from threading import Event

from solver.checking.program import Program, Run, TestInput, Verdict

CORE_COUNT = os.process_cpu_count() or 1


class Runner[Case]:
    def __init__(self, program: Program[Case]) -> None:
        self.program = program
        self.startup_seconds: float | None = None
        """The duration of the fastest run that stayed within the limits."""
        self.last_accepted_run: Run[Case] | None = None

    def run(self, test_input: TestInput[Case], timeout_seconds: float) -> Run[Case]:
        with self.run_all([test_input], lambda _: timeout_seconds) as runs:
            return next(runs)

    @contextmanager
    def run_all(
        self,
        test_inputs: Iterable[TestInput[Case]],
        get_timeout: Callable[[TestInput[Case]], float],
        max_pending: int = CORE_COUNT,
    ) -> Iterator[Iterator[Run[Case]]]:
        """Yield the runs in input order, so that a check is deterministic. Cancel the pending runs on exit."""
        cancel_event, pool = Event(), ThreadPoolExecutor(CORE_COUNT)
        futures = (
            pool.submit(self.program.run, test_input, get_timeout(test_input), cancel_event)
            for test_input in test_inputs
        )

        def yield_in_order() -> Iterator[Run[Case]]:
            pending_futures = deque(islice(futures, max_pending))
            while pending_futures:
                while not wait([pending_futures[0]], 0.2).done:
                    pass  # Windows delivers Ctrl+C only between waits
                yield self._record_run(pending_futures.popleft().result())
                pending_futures.extend(islice(futures, 1))

        try:
            yield yield_in_order()
        finally:
            cancel_event.set()
            pool.shutdown(cancel_futures=True)

    def _record_run(self, run: Run[Case]) -> Run[Case]:
        if run.failure is not Verdict.LIMIT_EXCEEDED:
            self.startup_seconds = min(self.startup_seconds or run.status.seconds, run.status.seconds)
        if run.failure is None:
            self.last_accepted_run = run
        return run
