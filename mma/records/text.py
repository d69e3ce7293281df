"""Long text from a model, cut to a size that a prompt or a page can hold."""


def shortened(text: str, longest: int) -> str:
    """The start and the end, with a mark where the middle was."""
    if len(text) <= longest:
        return text
    return f"{text[: longest // 2]}\n[...]\n{text[-longest // 2 :]}"
