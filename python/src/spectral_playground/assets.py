"""What the build of the front end puts in the package."""

import json
from importlib.resources import files

_static = files(__package__) / "static"

SCRIPT = (_static / "widget.js").read_text(encoding="utf-8")
LIMITS: dict[str, int] = json.loads((_static / "limits.json").read_text(encoding="utf-8"))
