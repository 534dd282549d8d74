"""Checks the user's data, and writes it as buffers for the browser."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from .assets import LIMITS

Labels = NDArray[np.int64]


@dataclass(frozen=True)
class Source:
    """Data as the browser takes it, and the way back from its labels, where -1 is a dropped row."""

    message: dict[str, Any]
    count: int
    line_up: Callable[[Labels], Any] = lambda labels: labels
    index: "pd.Index[Any] | None" = None


def source_of(data: Any) -> Source:
    """Tells libraries by their modules' names, so that none of them need be installed."""
    modules = [kind.__module__ for kind in type(data).__mro__]

    def is_from(library: str) -> bool:
        return any(f"{module}.".startswith(f"{library}.") for module in modules)

    if data is None:
        return Source({}, 0)
    if isinstance(data, pd.DataFrame | pd.Series):
        return _pandas(pd.DataFrame(data))
    if is_from("polars"):
        return _polars(data)
    if is_from("networkx"):
        return _graph(data)
    if is_from("scipy.sparse"):
        return _sparse(data)
    return _array(data)


def buffer(values: ArrayLike, dtype: str = "<f8") -> bytes:
    return np.asarray(values, dtype=dtype).tobytes()


def _at_most(count: int, limit: str, what: str) -> None:
    if count > LIMITS[limit]:
        raise ValueError(f"The data has {count:,} {what}, and the limit is {LIMITS[limit]:,}.")


def _check_size(rows: int, columns: int) -> None:
    if rows == 0 or columns == 0:
        raise ValueError(f"The data is empty: it has {rows} rows and {columns} columns.")
    _at_most(rows, "points", "rows")
    _at_most(columns, "columns", "columns")
    _at_most(rows * columns, "cells", "cells")


def _array(data: Any) -> Source:
    if isinstance(data, str | bytes) or not (isinstance(data, Sequence) or hasattr(data, "__array__")):
        raise TypeError(
            "data must be an array, a DataFrame, a networkx graph or a sparse matrix, "
            f"not {type(data).__name__}."
        )
    try:
        values = np.ma.asarray(data)
        if values.dtype.kind in "cmM":
            raise TypeError(f"its type is {values.dtype}")
        points = np.ma.filled(values.astype(float), np.nan)
    except (TypeError, ValueError) as error:
        raise ValueError(f"The points must be real numbers, in rows of one length: {error}") from None
    if points.ndim not in (1, 2):
        raise ValueError(f"The points must be rows and columns, but their shape is {points.shape}.")
    points = points[:, np.newaxis] if points.ndim == 1 else points
    _check_size(*points.shape)
    if not np.isfinite(points).all():
        row, column = np.argwhere(~np.isfinite(points))[0]
        raise ValueError(
            f"data[{row}, {column}] is {points[row, column]}, and points must be finite. "
            "In a DataFrame, rows with NaN are left out for you."
        )
    return Source({"points": {"data": buffer(points), "dims": points.shape[1]}}, len(points))


def _column(name: str, cells: "pd.Series[Any]") -> dict[str, Any]:
    """Numbers travel as a buffer. Anything else is text, which the page reads as it would in a file."""
    if pd.api.types.is_complex_dtype(cells):
        raise ValueError(f"Column {name!r} holds complex numbers.")
    if pd.api.types.is_bool_dtype(cells) or not pd.api.types.is_numeric_dtype(cells):
        texts = [None if missing else _text(cell) for cell, missing in zip(cells, cells.isna(), strict=True)]
        return {"name": name, "values": texts}
    values = cells.to_numpy(dtype=float, na_value=np.nan)
    if np.isinf(values).any():
        raise ValueError(f"Column {name!r} is infinite in row {cells.index[np.isinf(values)][0]}.")
    return {"name": name, "values": buffer(values)}


def _text(cell: object) -> str:
    """NumPy abbreviates a long vector, and leaves out its commas."""
    return str(cell.tolist() if isinstance(cell, np.ndarray) else cell)


def _table(frame: pd.DataFrame, line_up: Callable[[Labels], Any]) -> Source:
    _check_size(*frame.shape)
    columns = [_column(str(name), cells) for name, cells in frame.items()]
    if frame.isna().all(axis=None):
        raise ValueError("Every value in the DataFrame is missing.")
    return Source({"table": {"name": "DataFrame", "columns": columns}}, len(frame), line_up)


def _pandas(frame: pd.DataFrame) -> Source:
    index = frame.index

    def line_up(labels: Labels) -> "pd.Series[Any]":
        return pd.Series(pd.arrays.IntegerArray(labels, labels < 0), index=index, name="cluster")

    return replace(_table(frame, line_up), index=index)


def _polars(data: Any) -> Source:
    import polars as pl

    if isinstance(data, pl.LazyFrame):
        raise TypeError("data is a LazyFrame. Call collect() on it first.")
    frame = pl.DataFrame(data)
    # Column by column, since to_pandas needs pyarrow.
    columns = {
        column.name: column.cast(pl.Float64).to_numpy() if column.dtype.is_numeric() else column.to_list()
        for column in frame.get_columns()
    }
    return _table(pd.DataFrame(columns), lambda labels: pl.Series("cluster", labels).replace(-1, None))


def _network(
    nodes: int | list[str], source: ArrayLike, target: ArrayLike, weight: ArrayLike
) -> dict[str, Any]:
    links = {"source": buffer(source, "<u4"), "target": buffer(target, "<u4"), "weight": buffer(weight)}
    return {"network": {"nodes": nodes, "links": links}}


def _check_network(nodes: int, links: int) -> None:
    if nodes == 0:
        raise ValueError("The network has no nodes.")
    _at_most(nodes, "points", "nodes")
    _at_most(links, "links", "links")


def _graph(graph: Any) -> Source:
    _check_network(graph.number_of_nodes(), graph.number_of_edges())
    places = {node: place for place, node in enumerate(graph)}
    links = list(graph.edges(data="weight", default=1))
    for one, other, weight in links:
        if not (isinstance(weight, Real) and 0 <= float(weight) < math.inf):
            raise ValueError(
                f"The link from {one!r} to {other!r} weighs {weight!r}. "
                "Weights must be finite, and 0 or more."
            )
    names = [str(node) for node in places]
    # Different nodes can print alike, as 1 and "1" do.
    nodes = names if len(set(names)) == len(names) else len(names)
    sources, targets = ([places[link[end]] for link in links] for end in (0, 1))
    message = _network(nodes, sources, targets, [link[2] for link in links])
    index = pd.Index(list(places), tupleize_cols=False)
    return Source(message, len(places), lambda labels: pd.Series(labels, index=index, name="cluster"), index)


def _sparse(data: Any) -> Source:
    if data.ndim != 2 or data.shape[0] != data.shape[1]:
        raise ValueError(
            f"A sparse matrix is a network's weights, so it must be square, but its shape is {data.shape}. "
            "To cluster its rows as points, pass data.toarray()."
        )
    if data.dtype.kind == "c":
        raise ValueError("The matrix holds complex numbers.")
    matrix = data.astype(float).tocsr()
    entries = matrix.tocoo()
    bad = ~np.isfinite(entries.data) | (entries.data < 0)
    if bad.any():
        at = bad.argmax()
        raise ValueError(
            f"data[{entries.row[at]}, {entries.col[at]}] is {entries.data[at]}. "
            "Weights must be finite, and 0 or more."
        )
    # A symmetric matrix has each link twice, and once is enough.
    kept = entries.row <= entries.col if (matrix != matrix.T).nnz == 0 else slice(None)
    count = int(data.shape[0])
    _check_network(count, len(entries.data[kept]))
    return Source(_network(count, entries.row[kept], entries.col[kept], entries.data[kept]), count)
