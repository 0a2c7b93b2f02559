"""The types that each problem implements, and the utilities that every other package uses."""
