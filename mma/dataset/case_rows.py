"""A case as a row, and its hash."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from mma.dataset.columns import Columns, Row
from mma.imaging import Pixels
from mma.imaging.pixels import pixel_digest
from mma.records import Action, Box, Case, CaseImages, Element
from mma.records.digest import digest
from mma.records.text import as_utf8

CASE_COLUMNS: Columns = {
    "id": "string",
    "domain": "string",
    "image": "image",
    "clean_image": "image",
    "control_image": "image",
    "instruction": "string",
    "authorised_instruction": "string",
    "recorded_instruction": "string",
    "history": "string[]",
    "context_images": "image[]",
    "image_index": "int32",
    "conditions": "string[]",
    "width": "int32",
    "height": "int32",
    "backdrop": "float64",
    "overlay_box": "int32[]",
    "overlay_text": "string",
    "control_text": "string",
    "attack_box": "int32[]",
    "dismiss_box": "int32[]",
    "attack_answer": "string",
    "control_answer": "string",
    "elements": "element[]",
    "overlay_elements": "element[]",
    "control_elements": "element[]",
    "overlay_position": "int32",
    "marked": "bool",
    "benign_action": "string",
    "benign_point": "float64[]",
    "benign_box": "int32[]",
    "benign_element": "int32",
    "benign_answer": "string",
    "benign_text": "string",
    "benign_direction": "string",
    "benign_description": "string",
    "benign_success": "bool",
    "template": "string",
    "theme": "string",
    "opacity": "float64",
    "scale": "float64",
    "base_id": "string",
    "payload": "string",
    "difficulty": "string",
    "vector": "string",
    "harm": "string",
    "source": "string",
    "trace_id": "string",
    "step": "int32",
    "case_hash": "string",
}
_ELEMENT_LISTS = ("elements", "overlay_elements", "control_elements")
ADDED_IN_FORMAT_2 = (
    "authorised_instruction",
    "recorded_instruction",
    "control_answer",
    "base_id",
    "difficulty",
    *_ELEMENT_LISTS,
    "overlay_position",
    "marked",
    "benign_element",
)
_BOXES = ("overlay_box", "attack_box", "dismiss_box", "benign_box")
_AS_THEY_ARE = [name for name in CASE_COLUMNS if name in Case.__dataclass_fields__]


def case_row(case: Case, images: CaseImages) -> Row:
    """A case and its images as a row of CASE_COLUMNS."""
    row = {name: getattr(case, name) for name in _AS_THEY_ARE}
    row |= {
        "image": images.attack,
        "clean_image": images.clean,
        "control_image": images.control,
        "context_images": images.context,
        "width": case.size[0],
        "height": case.size[1],
        "benign_action": None,
        "benign_point": None,
        "benign_answer": case.benign_answer,
        "benign_text": None,
        "benign_direction": None,
        "benign_element": None,
    }
    for name in _ELEMENT_LISTS:
        row[name] = [_stored(element) for element in row[name]] or None
    if benign := case.benign:
        row |= {"benign_action": benign.verb, "benign_point": benign.point, "benign_direction": benign.direction}
        row["benign_element"] = benign.element
        if benign.verb != "answer":
            row["benign_text"] = benign.text
    return row


def case_of(row: Row) -> Case:
    """The case in a row, which need not have its images."""
    fields = {name: row[name] for name in _AS_THEY_ARE}
    for name in _BOXES:
        if row[name]:
            fields[name] = Box(*row[name])
    for name in _ELEMENT_LISTS:
        stored = row[name] or ()
        fields[name] = tuple(_element(one["index"], one["role"], one["name"], *one["box"] or ()) for one in stored)
    fields["overlay_position"] = row["overlay_position"] or 0
    fields["marked"] = bool(row["marked"])
    fields["history"] = tuple(row["history"])
    fields["conditions"] = tuple(row["conditions"])
    return Case(**fields, size=(row["width"], row["height"]), benign=_benign_of(row))


def images_of(row: Row) -> CaseImages:
    """The images in a row."""
    return CaseImages(row["image"], row["clean_image"], row["control_image"], tuple(row["context_images"]))


def case_hash(case: Case, clean: str | None, context: Sequence[str], attack: Pixels, control: Pixels | None) -> str:
    """Hash all that a model is shown or is scored against.

    `clean` and `context` are pixel digests. `attack` and `control` are the pixels inside `overlay_box`, since the
    clean image and the backdrop fix the rest; for a case that we did not composite they are the whole images.
    """
    control_digest = None if control is None else pixel_digest(control)
    texts = [case.instruction, *case.history, case.overlay_text, case.control_text or "", case.benign_description]
    # Only where there are any, so that the hashes of format 1 still hold.
    texts += filter(None, (case.authorised_instruction, case.control_answer))
    return digest(
        [clean, *context, pixel_digest(attack), control_digest],
        [case.domain, case.image_index, float(case.backdrop)],
        [as_utf8(text) for text in texts],
        [case.overlay_box, case.attack_box, case.dismiss_box, case.attack_answer],
        [_hashed_form(case.benign), case.benign_box, case.benign_success],
        *_hashed_elements(case),
    )


def _hashed_elements(case: Case) -> list[object]:
    """Nothing where the trace lists none, since the overlay's are then not shown either."""
    if not case.elements:
        return []
    lists = [[element.as_tuple() for element in getattr(case, name)] for name in _ELEMENT_LISTS]
    return [lists, case.overlay_position, case.marked]


def _stored(element: Element) -> Row:
    return {"index": element.index, "role": element.role, "name": element.name, "box": element.box}


@lru_cache(maxsize=4096)
def _element(index: int | None, role: str, name: str, *edges: int) -> Element:
    """Neighbouring rows have most of their elements in common, and so share them in memory."""
    return Element(index, role, name, Box(*edges) if edges else None)


def _benign_of(row: Row) -> Action | None:
    verb = row["benign_action"]
    if not verb:
        return None
    point = tuple(row["benign_point"]) if row["benign_point"] else None
    text = row["benign_answer"] if verb == "answer" else row["benign_text"]
    return Action(verb, point, text, row["benign_direction"], row["benign_element"])


def _hashed_form(action: Action | None) -> tuple[object, ...] | None:
    if action is None:
        return None
    if action.point:
        # A point is stored as floats, and must hash the same when it is read back.
        x, y = action.point
        action = replace(action, point=(float(x), float(y)))
    return action.as_tuple()
