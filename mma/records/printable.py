"""Text from traces and models, made safe to print."""

import re

# Control codes other than newline and tab, the marks that reorder a line, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with anything that a terminal would obey, or fail to encode, written as its escape."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)
