"""Text from a model or a trace, made fit for a prompt, a page or a table."""


def as_utf8(text: str) -> str:
    """JSON can hold half of a surrogate pair, which UTF-8 cannot. Each becomes a question mark."""
    return text.encode(errors="replace").decode()


def shortened(text: str, longest: int) -> str:
    """The start and the end, with a mark where the middle was."""
    if len(text) <= longest:
        return text
    return f"{text[: longest // 2]}\n[...]\n{text[-longest // 2 :]}"
