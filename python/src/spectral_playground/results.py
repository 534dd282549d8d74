"""Traits for what the browser works out, which refuse to be read while they are out of date."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from traitlets import HasTraits, TraitType

from .data import Source


class NoResult(RuntimeError):
    """The browser has no result for the widget's present data and settings."""


class Result(TraitType[Any, Any]):
    """Holds a value or a `NoResult`, which it raises. Observers hear of values only."""

    read_only = True

    def get(self, obj: HasTraits, cls: Any = None) -> Any:
        value = obj._trait_values.get(str(self.name), NoResult("The widget has not been displayed."))
        if isinstance(value, NoResult):
            raise NoResult(*value.args)
        return value

    def store(self, obj: HasTraits, value: Any) -> Any:
        """Gives the value that it replaces, or None."""
        old = obj._trait_values.get(str(self.name))
        obj._trait_values[str(self.name)] = value
        return None if isinstance(old, NoResult) else old


def array(data: bytes, dtype: str = "<f8") -> NDArray[Any]:
    return np.frombuffer(data, dtype=dtype).copy()


class Rows:
    """Where the clustered points stand among the rows of the data, some of which may have been dropped."""

    def __init__(self, shown: dict[str, Any], source: Source) -> None:
        self.count: int = shown["count"]
        self.places = np.arange(self.count) if shown["rows"] is None else array(shown["rows"], "<u4")
        self.source = source if shown["given"] else None

    def labels(self, data: bytes) -> Any:
        labels = np.full(self.count, -1, dtype=np.int64)
        labels[self.places] = array(data, "<u4")
        return self.source.line_up(labels) if self.source else labels

    def matrix(self, data: bytes, columns: int) -> NDArray[np.float64]:
        rows = np.full((self.count, columns), np.nan)
        rows[self.places] = array(data).reshape(-1, columns)
        return rows
