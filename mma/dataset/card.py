"""README.md: what `load_dataset` and the Hub's viewer read, and what a person should know before using the data."""

import re
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined

from mma.dataset.columns import card_features
from mma.dataset.credits import credit_for
from mma.dataset.kinds import KINDS
from mma.dataset.manifest import Manifest
from mma.files.bundled import bundled
from mma.files.text import read_text

CANARY = "mma-canary-7c1e0b52-94d3-4f6a-b8e7-3a5d2c90f14e"
_NOT_IN_DEFAULT = ("jailbreak",)
"""Configs that measure something else, and so are not part of the default one."""


def card(manifest: Manifest) -> str:
    """Write out a dataset's README.md."""
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["cell"] = _table_cell
    body = environment.from_string(read_text(bundled("templates") / "card.md")).render(
        manifest=manifest, credits={name: credit_for(name) for name in manifest.sources}, canary=CANARY
    )
    return f"---\n{yaml.safe_dump(_front_matter(manifest), sort_keys=False)}---\n\n{body}"


def _table_cell(text: object) -> str:
    one_line = " ".join(str(text).split())
    return re.sub(r"([\\|<>\[\]`*_!])", r"\\\1", one_line)


def _front_matter(manifest: Manifest) -> dict[str, Any]:
    patterns = {shard.config: re.sub(r"\d+\.parquet$", "*.parquet", shard.path) for shard in manifest.shards}
    pooled = [pattern for config, pattern in patterns.items() if config not in _NOT_IN_DEFAULT] or list(
        patterns.values()
    )
    configs = {"default": pooled} | {config: [pattern] for config, pattern in patterns.items()}
    return {
        "pretty_name": f"Visual hijack {manifest.kind}",
        "license": "other",
        "task_categories": ["image-text-to-text"],
        "tags": ["agents", "prompt-injection", "safety", "mma"],
        "configs": [
            {"config_name": name, "data_files": [{"split": "test", "path": paths}]} for name, paths in configs.items()
        ],
        "dataset_info": [
            {"config_name": name, "features": card_features(KINDS[manifest.kind].columns)} for name in configs
        ],
    }
