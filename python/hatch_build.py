"""Builds the front end if it is not there yet, as in an install from git."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


# Its number of type arguments differs between versions of hatchling.
class FrontEnd(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "src/spectral_playground/static/widget.js").exists():
            return
        node = shutil.which("node")
        if node is None:
            raise RuntimeError(
                "Building from source needs Node, and rustup or a conda tool. "
                "The wheel of a release needs neither."
            )
        subprocess.run([node, root.parent / "scripts/build.mjs"], check=True)
