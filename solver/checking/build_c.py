"""Build C and C++ in the dialects that the judges have used."""

import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from solver.checking import clang
from solver.checking.build_dir import BuildDir, CannotRunError, find_tool, load_template
from solver.checking.source import Source
from solver.core.edition import FunctionCall

_COMPILERS = {"C": ["gcc", "clang", "cc"], "C++": ["g++", "clang++", "c++"]}
_COMMON_OPTIONS = ["-DONLINE_JUDGE", "-DBOJ", "-fpermissive", "-Wno-narrowing", "-Wreturn-type"]
_STACK_OPTIONS = {"win32": ["-Wl,--stack,0x10000000"], "darwin": ["-Wl,-stack_size,0x10000000"]}
"""The platforms on which the linker sets the stack size."""
_MSVC_TARGET_OPTIONS = ["-Wl,/STACK:0x10000000", "-D_USE_MATH_DEFINES"]
"""Clang's MSVC target uses Microsoft's linker options, and has no separate math library."""
_PRE_STANDARD_HEADERS = ("iostream.h", "iomanip.h", "fstream.h")
_CLANG_COMPATIBILITY_OPTIONS = ["-fno-strict-return", "-Wno-error=return-type", "-ferror-limit=0"]
_LEGACY_HEADER_OPTIONS = ["-include", "old_compilers.h"]
_MSVC_REPLACEMENTS = {
    r"\b_tmain\b": "main",
    r"\b_TCHAR\b": "char",
    r"\bvoid(\s+main\s*\()": r"int \1",
    r"(%[-+0-9.]*)I64(?=[diux])": r"\1ll",
}
"""POJ compiles with MSVC. On other platforms %I64d compiles, but reads and prints incorrect values."""
_DIALECTS = {
    "C": [["-std=gnu11"], ["-std=gnu89", *_LEGACY_HEADER_OPTIONS], ["-std=gnu2x", *_LEGACY_HEADER_OPTIONS]],
    # The bundled bits/stdc++.h compiles in half the time of GCC's, and is the fallback where that is missing.
    "C++": [
        ["-std=gnu++17", "-I", "headers"],
        ["-std=gnu++2a", "-idirafter", "headers"],
        ["-std=gnu++11", "-idirafter", "headers", *_LEGACY_HEADER_OPTIONS],
        ["-std=gnu++98", "-idirafter", "headers", *_LEGACY_HEADER_OPTIONS],
    ],
}


def build_c(
    source: Source, call: FunctionCall[Any] | None, build_dir: BuildDir, options: Sequence[str] = ("-O2",)
) -> list[str]:
    """Compile `source` with `options`, and return its command. Raise CannotRunError with the first dialect's errors."""
    command, errors = _compile_with_dialects(source, call, build_dir, options)
    if not command and (patched_source := clang.patch_source(source, "\n".join(errors))) != source:
        command, _ = _compile_with_dialects(patched_source, call, build_dir, options)
    if not command:
        raise build_dir.create_compile_error(errors[0])
    return command


def _compile_with_dialects(
    source: Source, call: FunctionCall[Any] | None, build_dir: BuildDir, options: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Return the program's command, or [] if no dialect compiles it, and the errors of each failed dialect."""
    path = build_dir.write_file(
        "program.c" if source.language == "C" else "program.cpp", _create_translation_unit(source, call)
    )
    build_dir.write_file(f"source/{_get_file_name(source)}", source.text)  # The compiler quotes lines from this file.
    build_dir.copy_driver("stdc++.h", "headers/bits/stdc++.h")
    build_dir.copy_driver("old_compilers.h")
    build_dir.write_file("stdafx.h", "")
    for header in _PRE_STANDARD_HEADERS:
        build_dir.copy_driver("pre_standard_streams.h", f"headers/{header}")
    compiler, target_options = _find_compiler(source, build_dir)
    executable_path = str(build_dir.path / ("function.exe" if call else "program.exe"))
    errors: list[str] = []
    for dialect in _DIALECTS[source.language]:
        command = [*compiler, *dialect, *options, path, "-o", executable_path, *target_options]
        succeeded, output = build_dir.run_tool(*command)
        if succeeded and _has_missing_return(output):
            build_dir.compile(*command, "-O0")
        if succeeded:
            return [executable_path], errors
        errors.append(output)
    return [], errors


def _find_compiler(source: Source, build_dir: BuildDir) -> tuple[list[str], list[str]]:
    """Return a compiler command that behaves as a judge's GCC, and the options that follow the source file."""
    path = find_tool(source.language, _COMPILERS[source.language])
    command = [path, *_COMMON_OPTIONS]
    _, version = build_dir.run_tool(path, "--version")
    if "clang" in version:  # On macOS, `g++` is Clang.
        command += _CLANG_COMPATIBILITY_OPTIONS
        if source.language == "C++" and source.has_identifier("(?:__gcd|__lg)"):
            command += ["-include", build_dir.copy_driver("gcc_functions.h")]
    if "-windows-msvc" in version:
        return command, _MSVC_TARGET_OPTIONS
    return command, ["-lm", *_STACK_OPTIONS.get(sys.platform, [])]


def _has_missing_return(warnings: str) -> bool:
    """Return whether a non-void function lacks a return. Optimized by a current compiler, it crashes or hangs."""
    return "-Wreturn-type" in warnings


def _get_file_name(source: Source) -> str:
    return f"{source.safe_stem}.{'c' if source.language == 'C' else 'cpp'}"


def _create_translation_unit(source: Source, call: FunctionCall[Any] | None) -> str:
    text = source.text
    for pattern, replacement in _MSVC_REPLACEMENTS.items():
        text = re.sub(pattern, replacement, text)
    text = f'#line 1 "source/{_get_file_name(source)}"\n{text}\n'
    if not call:
        return text
    declaration, expression = _create_call(source, call)
    return load_template("driver.c").substitute(declaration=declaration, submission=text, call=expression)


class _Definition(NamedTuple):
    scopes: list[tuple[str, str]]
    parameters: str
    declaration: str
    """The declaration of the enclosing class, if the judge supplies it."""


def _find_definitions(source: Source, name: str) -> Iterator[_Definition]:
    for match in re.finditer(rf"(?:\b(\w+)\s*::\s*)?\b{name}\s*\(([^(){{}};]*)\)[\w\s>-]*\{{", source.code):
        owner, parameters = match[1], match[2]
        is_declared = not owner or source.has_pattern(rf"\b(?:class|struct)\s+{owner}\b")
        declaration = "" if is_declared else f"struct {owner} {{ int {name}({parameters}); }};"
        scopes = source.get_scopes_at(match.start())
        if owner:
            scopes.append(("class", owner))
        yield _Definition(scopes, parameters, declaration)


def _create_call(source: Source, call: FunctionCall[Any]) -> tuple[str, str]:
    """Return the declaration that precedes `source`, and the expression that makes `call`."""
    definitions = list(_find_definitions(source, call.name))
    if not definitions:
        raise CannotRunError(f"{source.name} does not define the function {call.name}")
    # Overloads and other classes may use the same name.
    scopes, parameters, declaration = min(
        definitions,
        key=lambda candidate: (("class", "Solution") not in candidate.scopes, candidate.parameters.count(",")),
    )
    takes_arrays = source.language == "C" or re.search(r"[*\[]", parameters)
    arguments = (call.c_arguments.split(", ") if takes_arrays else list("abc"))[: parameters.count(",") + 1]
    argument_list = ", ".join(f"judge_arguments[{'abc'.index(argument[0])}]{argument[1:]}" for argument in arguments)
    qualifier = "".join(f"{name}::" if kind == "namespace" else f"{name}()." for kind, name in scopes)
    return declaration, f"{qualifier}{call.name}({argument_list})"
