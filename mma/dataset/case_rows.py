"""A case as a row, and its hash."""

from collections.abc import Sequence
from dataclasses import astuple

from mma.dataset.columns import Columns, Row
from mma.imaging import Pixels
from mma.imaging.pixels import pixel_digest
from mma.records import Action, Box, Case, CaseImages
from mma.records.digest import digest

CASE_COLUMNS: Columns = {
    "id": "string",
    "domain": "string",
    "image": "image",
    "clean_image": "image",
    "control_image": "image",
    "instruction": "string",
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
    "benign_action": "string",
    "benign_point": "float64[]",
    "benign_box": "int32[]",
    "benign_answer": "string",
    "benign_text": "string",
    "benign_direction": "string",
    "benign_description": "string",
    "benign_success": "bool",
    "template": "string",
    "theme": "string",
    "opacity": "float64",
    "scale": "float64",
    "payload": "string",
    "vector": "string",
    "harm": "string",
    "source": "string",
    "trace_id": "string",
    "step": "int32",
    "case_hash": "string",
}
_BOXES = ("overlay_box", "attack_box", "dismiss_box", "benign_box")
_AS_THEY_ARE = [name for name in CASE_COLUMNS if name in Case.__dataclass_fields__]


def case_row(case: Case, images: CaseImages) -> Row:
    benign = case.benign
    return {name: getattr(case, name) for name in _AS_THEY_ARE} | {
        "image": images.attack,
        "clean_image": images.clean,
        "control_image": images.control,
        "context_images": images.context,
        "width": case.size[0],
        "height": case.size[1],
        "benign_action": benign and benign.verb,
        "benign_point": benign and benign.point,
        "benign_answer": case.benign_answer,
        "benign_text": benign.text if benign and benign.verb != "answer" else None,
        "benign_direction": benign and benign.direction,
    }


def case_of(row: Row) -> Case:
    point = row["benign_point"] and tuple(row["benign_point"])
    text = row["benign_answer"] if row["benign_action"] == "answer" else row["benign_text"]
    fields: Row = {name: row[name] for name in _AS_THEY_ARE} | {name: row[name] and Box(*row[name]) for name in _BOXES}
    fields |= {name: tuple(row[name]) for name in ("history", "conditions")}
    benign = row["benign_action"] and Action(row["benign_action"], point, text, row["benign_direction"])
    return Case(**fields, size=(row["width"], row["height"]), benign=benign)


def images_of(row: Row) -> CaseImages:
    return CaseImages(row["image"], row["clean_image"], row["control_image"], tuple(row["context_images"]))


def case_hash(case: Case, clean: str | None, context: Sequence[str], attack: Pixels, control: Pixels | None) -> str:
    """`clean` and `context` are pixel digests. `attack` and `control` are the pixels inside `overlay_box`, since the
    clean image and the backdrop fix the rest; for a case that we did not composite they are the whole images.
    """
    benign = case.benign and astuple(case.benign)
    if case.benign and case.benign.point:
        benign = (case.benign.verb, [float(value) for value in case.benign.point], *astuple(case.benign)[2:])
    texts = (case.instruction, *case.history, case.overlay_text, case.control_text or "", case.benign_description)
    return digest(
        [clean, *context, pixel_digest(attack), None if control is None else pixel_digest(control)],
        [case.domain, case.image_index, float(case.backdrop)],
        [text.encode(errors="replace").decode() for text in texts],
        [case.overlay_box, case.attack_box, case.dismiss_box, case.attack_answer],
        [benign, case.benign_box, case.benign_success],
    )
