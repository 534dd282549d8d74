"""A copy of the playground in a cell's output, for where there is no kernel, as in an exported page."""

import base64
import html
import json
import re
from typing import Any

from .assets import SCRIPT

# The output is saved with the notebook, and sent again at each change.
MOST_BYTES = 2_000_000

DEFINITION = '<script type="module">{}</script>'.format(
    re.sub(r"<(?=/script|!--)", r"\\x3C", SCRIPT, flags=re.IGNORECASE)
)


def _size(value: Any) -> int:
    if isinstance(value, dict | list):
        return sum(map(_size, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, bytes | memoryview | str) else 0


def markup(key: str, state: dict[str, Any]) -> str:
    """An element that shows this state, unless the live widget with the same key is on the page."""
    if _size(state) > MOST_BYTES:
        attribute, text = "", "This data is too large to keep in the notebook. Run the cell to see it."
    else:
        written = json.dumps(state, default=lambda data: {"base64": base64.b64encode(data).decode()})
        attribute, text = f' state="{html.escape(written)}"', "Trust this notebook to see the playground."
    return f'<spectral-snapshot key="{key}"{attribute}>{text}</spectral-snapshot>'
