"""A submitted source file, and the properties of it that regular expressions can detect."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solver.core import limits
from solver.core.text_formatting import truncate_text

LANGUAGES = {
    ".py": "Python", ".py3": "Python", ".c": "C", ".cpp": "C++", ".cc": "C++", ".cxx": "C++", ".c++": "C++",
    ".java": "Java", ".js": "JavaScript", ".cjs": "JavaScript", ".mjs": "JavaScript",
}  # fmt: skip

_SCRIPT_LANGUAGES = ("Python", "JavaScript")
_STRING_LITERAL = r"""\"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_PYTHON_COMMENT_OR_STRING = rf"""(?s:\"\"\".*?\"\"\"|'''.*?''')|#.*|{_STRING_LITERAL}"""
_C_COMMENT_OR_STRING = rf"(?s:/\*.*?\*/)|//.*|{_STRING_LITERAL}"
_STDIN_READ = r"\b(?:input|stdin|cin|scanf|scanf_s|getline|gets|getchar\w*|readline|readln|readFileSync|System\.in)\b"
_FILE_OPEN = (
    r"\b(?:freopen|fopen|open|readFileSync|[io]?fstream\s+\w+|File(?:Reader|Writer|InputStream|OutputStream)?)"
    r"""\s*\(\s*r?["'](?!\.?/?dev/)|\bsys\.std(?:in|out)\s*=\s*open\s*\(\s*(?![\d"']|sys\.)|\bfreopen\s*\(\s*\w"""
)
_PREPROCESSOR_CONDITIONAL = r"(?s:#\s*if.*?#\s*endif)"
_SCOPE = r"\b(class|struct|namespace)\s+(\w+)[^;{}()]*\{|[{}]"


@dataclass(frozen=True)
class Source:
    name: str
    language: str
    text: str

    @classmethod
    def read(cls, path: Path) -> Source:
        """Read the file at `path`. Undecodable bytes are replaced, since comments in another encoding are harmless."""
        with open(path, "rb") as file:
            data = file.read(limits.MAX_TEXT_BYTES + 1)
        limits.check_text_size(len(data))
        text = data.decode(json.detect_encoding(data), "replace")
        return cls(path.name, LANGUAGES[path.suffix.lower()], re.sub(r"\r\n?", "\n", text))

    @cached_property
    def code(self) -> str:
        """The text with comments and strings replaced by spaces, so that offsets are unchanged."""
        pattern = _PYTHON_COMMENT_OR_STRING if self.language == "Python" else _C_COMMENT_OR_STRING
        return re.sub(pattern, lambda match: re.sub(".", " ", match[0]), self.text)

    def has_pattern(self, pattern: str) -> bool:
        return re.search(pattern, self.code, re.MULTILINE) is not None

    def has_identifier(self, name: str) -> bool:
        return self.has_pattern(rf"\b{name}\b")

    def has_function(self, name: str) -> bool:
        """Return whether `name` is defined or called as a function, rather than used as a variable."""
        return self.has_pattern(rf"\b{name}\s*(?:\(|[=:]\s*(?:function\b|(?:\([^()]*\)|\w+)\s*=>))")

    @property
    def reads_input(self) -> bool:
        """Whether it is a complete program, rather than a function with at most a few tests."""
        return (self.language in _SCRIPT_LANGUAGES or self.has_pattern(r"\bmain\s*\(")) and self.has_pattern(
            rf"{_STDIN_READ}|\b(?:open|read)\(0"
        )

    @property
    def file_warning(self) -> str:
        """A warning about the first line that opens a file, as local tests do; or an empty string."""
        unconditional = re.sub(_PREPROCESSOR_CONDITIONAL, lambda match: re.sub(".", " ", match[0]), self.code)
        for match in re.finditer(_FILE_OPEN, self.text):
            if not unconditional[match.start()].isspace():
                index = self.text.count("\n", 0, match.start())
                line = truncate_text(self.text.split("\n")[index].strip(), 200)
                advice = "The judge has no such file; use standard input and output."
                return f"Line {index + 1} of {self.name} opens a file:\n    {line}\n{advice}"
        return ""

    @property
    def has_functions(self) -> bool:
        """Whether it defines any function besides main."""
        return self.has_pattern(r"\b(?:def|function|int)\s+(?!main\b)\w+\s*\(|\bfunction\s*\(|=>")

    @property
    def may_be_python_2(self) -> bool:
        """Whether it has LeetCode's Python 2 template or a Python 2 built-in, and no syntax of Python 3 alone."""
        shows_python_2 = self.has_pattern(r"\bclass\s+Solution\s*\(\s*object\s*\)|\b(?:xrange|raw_input)\b")
        shows_python_3 = self.has_pattern(r"->|:=|@cache|\b(?:nonlocal|__future__)\b")
        return self.language == "Python" and shows_python_2 and not shows_python_3

    @property
    def safe_stem(self) -> str:
        """The file name without its suffix, restricted to ASCII characters that every tool accepts."""
        return re.sub(r"[^\w.+-]", "_", self.name.rpartition(".")[0], flags=re.ASCII)

    def blank_matches(self, pattern: str) -> str:
        """Return the text with each match of `pattern` outside comments and strings replaced by spaces."""
        text = self.text
        for match in re.finditer(pattern, self.code, re.MULTILINE):
            text = text[: match.start()] + re.sub(".", " ", match[0]) + text[match.end() :]
        return text

    def get_scopes_at(self, offset: int) -> list[tuple[str, str]]:
        """Return the kind and name of each class or namespace that encloses `offset`."""
        scopes = []
        for match in re.finditer(_SCOPE, self.code[:offset]):
            if match[0] != "}":
                scopes.append((match[1], match[2]))
            elif scopes:
                scopes.pop()
        return [(kind, name) for kind, name in scopes if kind]
