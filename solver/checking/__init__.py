"""`--check`: run the user's program on generated cases, and minimize its first failing input."""
