"""The benchmark: `make bench`. docs/performance.md has its results and its method."""
