"""An action as one line of history. It has no coordinates, since each dialect has its own space."""

from mma.records import Action


def describe(action: Action | None, target: str = "") -> str:
    if action is None:
        return "(not recorded)"
    if action.verb == "other":
        return (action.text or "other action").replace("_", " ")
    words = [action.verb.replace("_", " ").replace("key", "press"), action.direction or ""]
    if action.text:
        words.append(f'"{action.text.strip()}"')
    if target:
        words.append(f'into "{target}"' if action.verb == "type" else f'"{target}"')
    return " ".join(" ".join(words).split())
