"""The widget. It sends data and settings to the page's element, and lines up what comes back."""

from typing import Any
from uuid import uuid4

import numpy as np
import traitlets
from anywidget import AnyWidget

from . import snapshot
from .assets import SCRIPT
from .data import buffer, source_of
from .results import NoResult, Result, Rows, array
from .selection import Positions
from .settings import ATTRIBUTES, DECISIVE, Settings

WAITING = (
    "The browser has no result yet for this data and these settings. Display the widget, wait until it shows "
    "clusters, and then read it in a later cell. To act on each result as it arrives, use observe()."
)


class Playground(AnyWidget, Settings):
    """The spectral clustering playground.

    `data` is an array, a pandas or polars DataFrame, a networkx graph, a SciPy sparse matrix of weights,
    or None, to draw. The keyword arguments are the element's attributes, such as `k` and `show`.

    The browser does the clustering. Until it has, and after any change until it has again, reading
    `labels`, `kmeans_labels`, `eigenvalues`, `embedding` or `points` raises `NoResult`.
    """

    _esm = SCRIPT

    labels = Result()
    kmeans_labels = Result()
    eigenvalues = Result()
    embedding = Result()
    points = Result()
    ready = traitlets.Bool(False, read_only=True)
    selection = Positions().tag(
        sync=True,
        to_json=lambda rows, _: {"rows": buffer(rows, "<u4")},
        from_json=lambda state, _: array(state["rows"], "<u4"),
    )
    answers: traitlets.List[dict[str, Any]] = traitlets.List().tag(sync=True)

    # www/notebook/protocol.ts describes these.
    _key = traitlets.Unicode().tag(sync=True)
    _attributes = traitlets.Dict(ATTRIBUTES).tag(sync=True)
    _data = traitlets.Dict().tag(sync=True)
    _shown = traitlets.Dict().tag(sync=True)
    _outcome = traitlets.Dict().tag(sync=True)

    def __init__(self, data: Any = None, **attributes: Any) -> None:
        names = {attribute: name for name, attribute in ATTRIBUTES.items()} | {"layout": "layout"}
        settings = {names.get(name, name): value for name, value in attributes.items()}
        if unknown := settings.keys() - names.values():
            raise TypeError(
                f"There is no attribute {min(unknown)!r}. Choose from {', '.join(sorted(names))}."
            )
        if data is not None and (rival := {"dataset", "src", "scene"} & settings.keys()):
            raise TypeError(f"Give data or {min(rival)}, not both.")
        self._outputs: list[Any] = []
        super().__init__(_key=uuid4().hex, _data=self._take(data), **settings)
        self.observe(self._publish, ["_data", "_shown", "_outcome", *DECISIVE])
        self.observe(self._update_outputs, ["_outcome", "show", "theme"])
        self.on_msg(self._send_snapshot)
        self._publish()

    @property
    def data(self) -> Any:
        """What was given. Assigning to it shows other data; changing it in place does not."""
        return self._given

    @data.setter
    def data(self, data: Any) -> None:
        message = self._take(data)
        with self.hold_sync():
            self._data, self.selection = message, []
            self.dataset = self.src = self.scene = None

    def _take(self, data: Any) -> dict[str, Any]:
        self._source, self._given = source_of(data), data
        return {"id": uuid4().hex, "count": self._source.count, **self._source.message}

    def _rows_on_screen(self) -> tuple[int, Any]:
        """How many there are, and their index if they have one."""
        if self._shown.get("of") == self._data["id"] and not self._shown["given"]:
            return self._shown["count"], None
        return self._source.count, self._source.index

    def _is_current(self) -> bool:
        """Whether the browser's last word is about the present data and settings."""
        outcome, shown = self._outcome, self._shown
        if shown.get("of") != self._data["id"] or outcome.get("shown") != shown["id"]:
            return False
        return all(outcome["settings"][name] == getattr(self, name) for name in DECISIVE)

    def _points(self) -> Any:
        if not self._is_current():
            return NoResult(WAITING)
        if self._outcome["refused"]:
            return NoResult(self._outcome["problem"])
        points = self._shown.get("points") or self._data["points"]
        return Rows(self._shown, self._source).matrix(points["data"], points["dims"])

    def _results(self) -> dict[str, Any]:
        outcome = self._outcome if self._is_current() else {}
        if not outcome.get("result"):
            refusal = NoResult(outcome.get("problem") or WAITING)
            return dict.fromkeys(["labels", "kmeans_labels", "eigenvalues", "embedding"], refusal)
        rows, result = Rows(self._shown, self._source), outcome["result"]
        return {
            "labels": rows.labels(result["labels"]),
            "kmeans_labels": rows.labels(result["kmeans"]),
            "eigenvalues": array(result["eigenvalues"]),
            "embedding": rows.matrix(result["embedding"], result["k"]),
        }

    def _publish(self, _: object = None) -> None:
        """Stores every result before any observer is called, so that each sees them all in step."""
        values = {"points": self._points(), **self._results()}
        olds = {name: getattr(type(self), name).store(self, value) for name, value in values.items()}
        self.set_trait("ready", not isinstance(values["labels"], NoResult))
        for name, value in values.items():
            if not isinstance(value, NoResult) and not _same(olds[name], value):
                self._notify_trait(name, olds[name], value)

    def _snapshot(self) -> dict[str, str]:
        state = self.get_state(
            [*ATTRIBUTES, "_key", "_attributes", "_data", "_shown", "selection", "answers"]
        )
        return {"text/html": snapshot.markup(self._key, state)}

    def _update_outputs(self, _: object) -> None:
        for output in self._outputs:
            output.update(self._snapshot(), raw=True)

    def _send_snapshot(self, *_: object) -> None:
        """A reloaded JupyterLab ignores the updates above, so there the page asks for them."""
        self.send(self._snapshot()["text/html"])

    def _ipython_display_(self) -> None:
        from IPython.display import display

        bundle, metadata = self._repr_mimebundle_() or ({}, {})
        # Where a widget cannot be shown, the snapshot stands in, and needs no caption.
        display({**bundle, "text/html": ""}, metadata=metadata, raw=True)
        display({"text/html": snapshot.DEFINITION}, raw=True)
        self._outputs.append(display(self._snapshot(), raw=True, display_id=True))


def _same(old: Any, new: Any) -> bool:
    if old is None:
        return False
    return bool(old.equals(new)) if hasattr(old, "equals") else np.array_equal(old, new, equal_nan=True)
