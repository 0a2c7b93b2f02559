"""The exceptions that reject an input."""


class InputError(ValueError):
    """Text that cannot be answered. `line` is the one-based number of the faulty line, if known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.message = message
        self.line = line


class LimitError(InputError):
    """Input that exceeds a documented limit. None of its cases is answered."""


class CaseError(ValueError):
    """A case that violates its problem's rules.

    `part_index` is the index of the invalid jump or wall, and `related_index` that of another which conflicts with it.
    """

    def __init__(self, message: str, part_index: int | None = None, related_index: int | None = None) -> None:
        super().__init__(message)
        self.part_index = part_index
        self.related_index = related_index
