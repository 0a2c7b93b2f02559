"""Compare a program's output with the expected answers, and classify its mistake. This package runs no user code."""
