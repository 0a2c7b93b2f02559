"""Parsing of a pasted text into cases, in two steps. The entry point is `case_reader.read_cases`.

First, `extract` replaces markup, comments, labels, expected output and prose with spaces. Everything else is kept, or
rejected with its line number. A literal is kept only if `allow_list` finds no code beside it.

Second, `format_detection` tries each edition's parser on the remaining tokens. All of them must be consumed, and two
valid parses with different answers are an error.
"""
