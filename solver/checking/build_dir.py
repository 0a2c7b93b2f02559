"""The temporary directory in which a source file is built, and the tools that build it."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from string import Template
from threading import Event

from solver.checking import process
from solver.errors import InputError

_BUILD_TIMEOUT_SECONDS = 120
_MAX_ERROR_LINES = 25
_RUNTIME_SETTINGS = re.compile(
    r"\w*COLOR\w*|PYTHON(?!PATH|HOME|USERBASE)\w+|NODE_(?:OPTIONS|DEBUG\w*)|\w*JAVA\w*_OPTIONS"
)
"""Environment variables that change how a runtime behaves or prints. Those that locate tools and modules are kept."""


class CannotRunError(InputError):
    """The program could not be built or started, so nothing is known about its answers."""


@dataclass(frozen=True)
class BuildDir:
    path: Path
    extra_environment: Mapping[str, str] = field(default_factory=dict)
    """Variables that are added to the environment of every process."""

    @property
    def environment(self) -> dict[str, str]:
        """The user's environment without the settings that no judge has, and with `path` for temporary files."""
        inherited = {name: value for name, value in os.environ.items() if not _RUNTIME_SETTINGS.fullmatch(name)}
        temporary_directories = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.path))
        return {**inherited, "TERM": "dumb", **temporary_directories, **self.extra_environment}

    def write_file(self, name: str, text: str) -> str:
        file_path = self.path / name
        file_path.parent.mkdir(parents=True, exist_ok=True)
        file_path.write_text(text, "utf-8")
        return str(file_path)

    def copy_driver(self, driver: str, destination: str = "") -> str:
        return self.write_file(destination or driver, load_template(driver).template)

    def run_tool(self, *command: str) -> tuple[bool, str]:
        """Run `command`. Return whether it succeeded, and its standard output and error."""
        self.write_file(process.INPUT_FILE, "")
        status = process.run_process(command, self.path, self.environment, self.path, _BUILD_TIMEOUT_SECONDS, Event())
        output = "".join(process.read_head(self.path / name) for name in (process.STDOUT_FILE, process.STDERR_FILE))
        return status.code == 0, output + (f"It ran out of {status.exceeded.value}." if status.exceeded else "")

    def compile(self, *command: str) -> None:
        succeeded, output = self.run_tool(*command)
        if not succeeded:
            raise self.create_compile_error(output)

    def create_compile_error(self, output: str) -> CannotRunError:
        lines = self.strip_paths(output).strip().splitlines()[:_MAX_ERROR_LINES]
        return CannotRunError("\n".join(["the program does not compile. The compiler says:", *lines]))

    def strip_paths(self, message: str) -> str:
        """Return `message` with the build directory removed from its paths."""
        return re.sub(r"(?<![\w/\\])source[/\\]", "", message.replace(f"{self.path}{os.sep}", ""))


def load_template(driver: str) -> Template:
    return Template((files("solver.checking") / "drivers" / f"{driver}.txt").read_text("utf-8"))


def find_tool(language: str, executable_names: Sequence[str]) -> str:
    """Return the path of the first of `executable_names` on the PATH. Raise CannotRunError if there is none."""
    for path in filter(None, map(shutil.which, executable_names)):
        return path
    raise CannotRunError(
        f"{language} needs {' or '.join(executable_names)} on the PATH; or build it yourself and name the command"
    )
