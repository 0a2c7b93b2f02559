"""Print each benchmark as a Markdown table. Command-line arguments select benchmarks by name."""

import sys

from bench import checker, classification, classroom, command_line, in_browser, playback, publishing, scaling

BENCHMARKS = {
    "command-line": command_line.run_benchmark,
    "scaling": scaling.run_benchmark,
    "limits": scaling.run_limits_benchmark,
    "checker": checker.run_benchmark,
    "naming": lambda: classification.run_benchmark("students.toml"),
    "held-out": lambda: classification.run_benchmark("held_out.toml"),
    "browser": in_browser.run_benchmark,
    "playing": playback.run_benchmark,
    "publishing": publishing.run_benchmark,
    "class": classroom.run_benchmark,
}

for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n## {name}\n")
    for index, row in enumerate(BENCHMARKS[name]()):
        print("|", " | ".join(row), "|", flush=True)
        if not index:
            print("|" + "---|" * len(row))
