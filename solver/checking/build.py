"""Build a source file into a command, adding the driver and the imports that its judge supplies."""

import re
import sys
from collections.abc import Callable
from typing import Any

from solver.checking.build_c import build_c
from solver.checking.build_dir import BuildDir, CannotRunError, find_tool, load_template
from solver.checking.process import INPUT_FILE, get_node_stack_bytes
from solver.checking.source import Source
from solver.core.edition import FunctionCall

_NODE_STACK_KB = 60_000
_JAVA_IMPORTS = ("java.util", "java.util.function", "java.util.stream", "java.io", "java.math", "javafx.util")
_JAVA_PACKAGING_PATTERN = (
    r"^\s*(?:package\s|import\s++(?!static|module\s|java|sun\.|jdk\.))[\w.*\s]+;"
    r"|\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\b)"
)
_JAVA_MAIN_NAME, _JAVA_MAIN_DESCRIPTOR = b"\x00\x04main", b"([Ljava/lang/String;)V"
"""Entries in the constant pool of a class file."""
# One JIT tier and the serial collector halve the startup time. Performance data would leave a temporary file.
_JVM_OPTIONS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
# The judges' locale. In one with a decimal comma, Scanner refuses 54.5.
_JAVA_LOCALE_OPTIONS = (
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.language.format=en",
    "-Duser.country.format=US",
)


def build_source(source: Source, call: FunctionCall[Any] | None, build_dir: BuildDir) -> list[str]:
    """Return the command that runs `source`. With `call`, it reads lines of arguments and writes to OUTPUT_PATH."""
    return _BUILDERS[source.language](source, call, build_dir)


def _build_python(source: Source, call: FunctionCall[Any] | None, build_dir: BuildDir) -> list[str]:
    # The copy is UTF-8, so its encoding declaration is disabled.
    path = build_dir.write_file(
        f"source/{source.safe_stem}.py", re.sub(r"(?m)^(\s*#.*coding)[:=]", r"\1 ", source.text, count=1)
    )
    python = [sys.executable, "-B", "-P", "-X", "utf8"]
    build_dir.compile(*python, "-S", build_dir.copy_driver("compile.py"), path)
    return [*python, build_dir.copy_driver("driver.py"), path, call.name] if call else [*python, path]


def _build_javascript(source: Source, call: FunctionCall[Any] | None, build_dir: BuildDir) -> list[str]:
    node = find_tool(source.language, ["node", "nodejs"])
    text = source.blank_matches(r"^\s*export\s*\{[^}]*\}|^\s*export(?:\s+default)?\b") if call else source.text
    is_module = not call and source.has_pattern(r"^\s*(?:import\s*[\w{*]|export\b)")
    path = build_dir.write_file(f"source/{source.safe_stem}.{'mjs' if is_module else 'cjs'}", text)
    build_dir.compile(node, "--check", path)
    # If --stack-size exceeds the real stack, Node segfaults instead of throwing a RangeError.
    command = [node, f"--stack-size={min(_NODE_STACK_KB, get_node_stack_bytes() // 1024 * 9 // 10)}"]
    if call:
        return [*command, build_dir.copy_driver("driver.cjs"), path, call.name]
    preload_path = build_dir.write_file("linux.cjs", load_template("linux.cjs").substitute(input_name=INPUT_FILE))
    return [*command, "--require", preload_path, path]


def _build_java(source: Source, call: FunctionCall[Any] | None, build_dir: BuildDir) -> list[str]:
    javac, java = find_tool("Java", ["javac"]), find_tool("Java", ["java"])
    _check_java_version(source, call, javac, build_dir)
    class_directory = build_dir.path / ("function" if call else "program")
    # With no package and no public class, any file name compiles. The imports go on line 1, to keep line numbers.
    text = source.blank_matches(_JAVA_PACKAGING_PATTERN)
    imports = "".join(f"import {package}.*; " for package in _JAVA_IMPORTS) if call else ""
    # A file without a class declares one with the file's name, which must therefore be an identifier.
    stem = re.sub(r"\W|^(?=\d)", "_", source.safe_stem)
    paths = [build_dir.write_file(f"source/{stem}.java", imports + text)]
    paths += (
        [build_dir.copy_driver("JudgeDriver.java"), build_dir.copy_driver("Pair.java", "javafx/util/Pair.java")]
        if call
        else []
    )
    options = [*(f"-J{option}" for option in _JVM_OPTIONS), "-encoding", "UTF-8", "-nowarn", "-proc:none"]
    build_dir.compile(javac, *options, "-d", str(class_directory), *paths)
    # If several classes qualify, prefer the names that the judges use.
    class_files = sorted(
        class_directory.glob("*.class"), key=lambda path: (path.stem not in ("Main", "Solution"), path.stem)
    )
    command = [
        java,
        *_JVM_OPTIONS,
        *_JAVA_LOCALE_OPTIONS,
        "-Xss128m",
        "-Xmx800m",
        "-DONLINE_JUDGE=true",
        "-cp",
        str(class_directory),
    ]
    if call:
        return [*command, "JudgeDriver", call.name, *(path.stem for path in class_files)]
    main_classes = [path for path in class_files if _JAVA_MAIN_NAME in path.read_bytes()]
    if not main_classes:
        raise CannotRunError(f"{source.name} has no main method")
    return [*command, max(main_classes, key=lambda path: _JAVA_MAIN_DESCRIPTOR in path.read_bytes()).stem]


def _check_java_version(source: Source, call: FunctionCall[Any] | None, javac: str, build_dir: BuildDir) -> None:
    """Raise CannotRunError if `source` has an import or a main that needs Java 25, and `javac` is older."""
    has_classic_main = source.has_pattern(r"\bstatic\b[\w\s]*\bvoid\s+main\s*\(\s*[^\s)]")
    needs_new_launcher = not call and source.has_pattern(r"\bvoid\s+main\s*\(") and not has_classic_main
    if needs_new_launcher or source.has_pattern(r"\bimport\s+module\s"):
        _, output = build_dir.run_tool(javac, "-version")
        if (version := re.search(r"javac ((\d+)\S*)", output)) and int(version[2]) < 25:
            feature = "a main that is not `static void main(String[])`" if needs_new_launcher else "`import module`"
            raise CannotRunError(f"{source.name} has {feature}, which needs Java 25; this javac is {version[1]}")


_BUILDERS: dict[str, Callable[[Source, FunctionCall[Any] | None, BuildDir], list[str]]] = {
    "Python": _build_python,
    "JavaScript": _build_javascript,
    "Java": _build_java,
    "C": build_c,
    "C++": build_c,
}
