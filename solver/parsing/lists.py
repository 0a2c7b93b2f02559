"""Recognition of lists of numbers in any programming language.

Languages differ only in their brackets and in the words before a bracket. In a text's skeleton every bracket is a
square one and those words are blank, so `arrayOf(intArrayOf(1, 2))` and `{new int[]{1, 2}}` are both `[[1, 2]]`.
"""

import re

from solver.core.text import mask_text

TERMINATOR = "|"
"""The character that ends any unclosed list."""
NUMBER = re.compile(r"[-+]?\d[\d.]*+")

_TYPE_PARTS = (
    "array|arrays|list|vec|vector|map|dict|dictionary|pair|tuple|entry|entries|int|integer|long|short|number|point"
    "|hash|tree|linked|ordered|unordered|mutable|immutable|readonly|keyvalue|as|of|to|snake|chute|ladder|jump"
)
TYPE_WORD = (
    rf"(?i:(?:(?:{_TYPE_PARTS})s?_?){{1,4}}\d{{0,2}}|new|from|into|freeze|frozen|object|collections|std|np|numpy"
    r"|json\.(?:loads|parse)|make_(?:pair|tuple)|c|rbind|[iu](?:\d++|size))\b"
)
"""Matches a word that names a type or builds a list from its arguments unchanged, unlike `zip` or `reversed`."""

_NUMBERS = r"[-+.,\d\s]"
_TYPE_ARGUMENTS = r"<[^\[\]\n=]{0,60}>"  # <int, 3>
_BRACKET_FOLLOWS = r"(?=[^\S\n]*+\[|\s*+\[\s*+\[)"
_TYPE_NAME = rf"(?<!\w)(?:new\s++)?(?=[A-Za-z&])&?(?:{TYPE_WORD}[.!:]*+){{1,4}}"
_CALL = rf"{_TYPE_NAME}(?:{_TYPE_ARGUMENTS})?{_BRACKET_FOLLOWS}"  # vec!  List.of
_SIZE_AFTER_TYPE = r"(?<=[\w>\]])\[(?:\w*+|,|[A-Z]\w*+, ?[A-Z]\w*+)\](?=\s*+\[|\w)"  # int[4]  int[,]  Map[Int, Int]
_SIZE_BEFORE_TYPE = r"\[\d*+\](?=[A-Za-z])"  # []int
_CONVERSION = rf"\.{TYPE_WORD}\[\]"  # .to_vec()
_CONSTRUCTOR = "|".join([_CALL, _TYPE_ARGUMENTS, _SIZE_AFTER_TYPE, _SIZE_BEFORE_TYPE, _CONVERSION])
_CONSTRUCTOR_OR_NUMBERS = re.compile(rf"(?P<numbers>{_NUMBERS}{{8,}}+)|{_CONSTRUCTOR}")  # skips numbers in one step
_WRAPPED_ROW = re.compile(rf"\[(\s*+\[{_NUMBERS}++\]\s*+)\]")  # Vec::from([1, 2])

ARROW = r"=>|--?>|[:=→⇒⟶➔➜↦]|\bto\b"  # between a key and its value
_FIELD = r"(?<=\[)\s*+(?:from|start|head|foot|bottom)\s*+[:=]|,\s*+(?:to|end|tail|top)\s*+[:=]"  # {from: 3, to: 38}
_LIST_TOKEN = re.compile(rf"(?P<arrow>{ARROW}|{_FIELD})|\[{_NUMBERS}*+\]|[\[\]]|[\s,]++|{NUMBER.pattern}(?!\w)")
_INVALID_SUFFIX = re.compile(
    rf"(?!\s*+\w++\s*+=)[^\n{TERMINATOR}]{{0,200}}+"
)  # the rest of the line, unless a statement starts
_MAX_DEPTH = 4

_MINUS_ONE, _ZERO = re.compile(r"(?<![\w)])-1(?![\d.])"), re.compile(r"(?<![\w.])0(?![\w.])")
_HAS_ROWS = re.compile(r"^\[|\[\s*+\[\s*+-1\s*+,|\],\s*+\[")


def normalize_brackets(text: str) -> str:
    return text.replace("(", "[").replace(")", "]")


def build_skeleton(text: str) -> str:
    """Return `text` with square brackets only, and with the type names and calls that build a list blanked."""
    stripped_text = _CONSTRUCTOR_OR_NUMBERS.sub(
        lambda match: match["numbers"] or mask_text(match[0]), normalize_brackets(text)
    )
    return _WRAPPED_ROW.sub(lambda match: f" {match[1]} " if text[match.start()] == "(" else match[0], stripped_text)


def extract_list(skeleton: str, start: int) -> str:
    """Return the list or dictionary that opens at offset `start` of `skeleton`.

    An unclosed list ends with the invalid text, so that the error message can quote it.
    """
    tokens, depth, offset = list[str](), 0, start
    while depth <= _MAX_DEPTH and (token := _LIST_TOKEN.match(skeleton, offset)):
        tokens.append(mask_text(token[0]) if token["arrow"] else token[0])
        depth += {"[": 1, "]": -1}.get(token[0], 0)
        offset = token.end()
        if depth == 0:
            return "".join(tokens)
    value = "".join(tokens).rstrip()
    invalid_suffix = _INVALID_SUFFIX.match(skeleton, start + len(value))
    return value + (invalid_suffix[0].rstrip() if invalid_suffix else "")


def is_board_like(text: str) -> bool:
    """Return whether `text` has more -1s, which mark plain squares, than 0s. Grid offsets have as many of both."""
    plain_square_count = len(_MINUS_ONE.findall(text)) - len(_ZERO.findall(text))
    return plain_square_count > (0 if _HAS_ROWS.search(text) else 2)
