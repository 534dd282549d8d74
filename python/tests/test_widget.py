"""The Python side alone. The browser's messages are written by hand here; tests/notebooks has real ones."""

import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from traitlets import TraitError

from spectral_playground import NoResult, Playground
from spectral_playground.data import buffer
from spectral_playground.settings import ATTRIBUTES

POINTS = np.array([[0.0, 0], [0, 1], [9, 9], [9, 8]])


def report(widget, labels, rows=None, problem=None):
    """What the browser would say about the widget as it is now."""
    points = np.zeros((len(labels), 2))
    shown = {
        "id": "shown",
        "of": widget._data["id"],
        "given": True,
        "count": widget._data["count"],
        "rows": rows and buffer(rows, "<u4"),
        "points": {"data": buffer(points), "dims": 2},
    }
    result = {
        "k": 2,
        "labels": buffer(labels, "<u4"),
        "kmeans": buffer(labels, "<u4"),
        "eigenvalues": buffer([0, 0.5]),
        "embedding": buffer(points),
    }
    outcome = {
        "shown": "shown",
        "settings": {name: getattr(widget, name) for name in ATTRIBUTES},
        "problem": problem,
        "refused": False,
        "result": None if problem else result,
    }
    return {"_shown": shown, "_outcome": outcome}


@pytest.mark.parametrize("name", ["labels", "kmeans_labels", "eigenvalues", "embedding", "points"])
def test_nothing_can_be_read_before_the_browser_answers(name):
    with pytest.raises(NoResult, match="later cell"):
        getattr(Playground(POINTS), name)


@pytest.mark.parametrize(("name", "value"), [("k", 3), ("data", POINTS + 1), ("graph", "knn")])
def test_a_change_withdraws_the_result_and_a_late_answer_does_not_restore_it(name, value):
    widget = Playground(POINTS, k=2)
    late = report(widget, [0, 1, 1, 1])
    widget.set_state(report(widget, [0, 0, 1, 1]))
    assert widget.labels.tolist() == [0, 0, 1, 1]
    setattr(widget, name, value)
    assert not widget.ready
    widget.set_state(late)
    with pytest.raises(NoResult):
        _ = widget.labels


def test_a_change_of_looks_keeps_the_result():
    widget = Playground(POINTS)
    widget.set_state(report(widget, [0, 0, 1, 1]))
    widget.show, widget.theme = "spectral", "dark"
    assert widget.ready


def test_observers_hear_each_new_value_once_with_the_other_results_in_step():
    widget, heard = Playground(POINTS), []
    widget.observe(lambda change: heard.append((change.new.tolist(), widget.embedding.shape)), "labels")
    for labels in ([0, 0, 1, 1], [0, 0, 1, 1], [0, 1, 1, 1]):
        widget.set_state(report(widget, labels))
    widget.k = 3
    assert heard == [([0, 0, 1, 1], (4, 2)), ([0, 1, 1, 1], (4, 2))]


def test_the_reason_for_having_no_result_is_raised():
    widget = Playground(POINTS, k=5)
    widget.set_state(report(widget, [0] * 4, problem="Only 4 distinct points."))
    with pytest.raises(NoResult, match="Only 4 distinct"):
        _ = widget.labels


def test_labels_line_up_with_a_frame_that_had_rows_dropped():
    frame = pd.DataFrame({"x": [0, np.nan, 9, 9]}, index=["d", "a", "a", "b"])
    for data in (frame, pl.DataFrame({"x": [0, None, 9, 9]})):
        widget = Playground(data)
        widget.set_state(report(widget, [0, 1, 1], rows=[0, 2, 3]))
        assert [None if pd.isna(label) else label for label in widget.labels] == [0, None, 1, 1]
        assert np.isnan(widget.embedding).all(axis=1).tolist() == [False, True, False, False]
        assert data is not frame or widget.labels.index.equals(frame.index)


def test_labels_are_indexed_by_a_graphs_nodes():
    widget = Playground(nx.Graph([(2, (0, 1)), ((0, 1), 0), (0, "0")]))
    widget.set_state(report(widget, [0, 0, 1, 1]))
    assert widget.labels.to_dict() == {2: 0, (0, 1): 0, 0: 1, "0": 1}


def test_a_symmetric_matrix_sends_each_link_once():
    links = Playground(sparse.csr_array([[0, 2, 0], [2, 0, 3], [0, 3, 0]]))._data["network"]["links"]
    assert np.frombuffer(links["weight"]).tolist() == [2, 3]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([[0, 1], [2, np.nan]], r"data\[1, 1\] is nan"),
        (np.ma.masked_equal([[0, 1], [2, 3]], 2), r"data\[1, 0\] is nan"),
        ([[0, 1], [2]], "rows of one length"),
        ([["a", "b"]], "real numbers"),
        (np.ones((2, 2), dtype=complex), "complex"),
        (np.zeros((2, 2, 2)), "shape"),
        (np.zeros((0, 2)), "empty"),
        (np.zeros((200_001, 1)), "200,001 rows"),
        ("points.csv", "not str"),
        ({"x": [1]}, "not dict"),
        (pd.DataFrame({"x": [1, np.inf]}, index=["a", "b"]), "'x' is infinite in row b"),
        (pd.DataFrame({"x": [np.nan]}), "missing"),
        (pl.LazyFrame({"x": [1]}), "collect"),
        (nx.Graph(), "no nodes"),
        (nx.Graph([("a", "b", {"weight": -1})]), "'a' to 'b' weighs -1"),
        (sparse.csr_array(np.ones((2, 3))), "square"),
        (sparse.csr_array([[0, np.nan], [1, 0]]), r"data\[0, 1\] is nan"),
    ],
)
def test_bad_data_is_refused_at_the_call_and_the_old_data_stays(data, cause):
    widget = Playground(POINTS)
    with pytest.raises((ValueError, TypeError), match=cause):
        widget.data = data
    assert widget.data is POINTS


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [({"k": 0}, "from 1 to 100"), ({"graph": "gauss"}, "rbf"), ({"clusters": 3}, "no attribute 'clusters'")],
)
def test_bad_attributes_are_refused_at_the_call(attributes, cause):
    with pytest.raises((TraitError, TypeError), match=cause):
        Playground(POINTS, **attributes)


def test_attributes_take_numpy_numbers_and_the_elements_names():
    widget = Playground(POINTS, k=np.int64(3), scale=np.float32(0.5), eigenvalues=4)
    assert (widget.k, widget.scale, widget.eigenvalue_count) == (3, 0.5, 4)


def test_text_in_the_data_stays_text_in_the_saved_output():
    markup = Playground(pd.DataFrame({'"><script>': [1, 2]}))._snapshot()["text/html"]
    assert markup.count("<") == 2


def test_a_mask_is_matched_by_its_index_and_skips_dropped_rows():
    frame = pd.DataFrame({"x": [0, np.nan, 9, 9]}, index=list("dcba"))
    widget = Playground(frame)
    widget.set_state(report(widget, [0, 1, 1], rows=[0, 2, 3]))
    for mask in ((frame.x > 5).sort_index(), widget.labels == 1, pl.Series([False, None, True, True])):
        widget.selection = None
        widget.selection = mask
        assert widget.selection.tolist() == [2, 3]


@pytest.mark.parametrize("selection", [[4], [-1], [0.5], [True], ["a"]])
def test_a_selection_that_does_not_fit_the_data_is_refused(selection):
    with pytest.raises(TraitError):
        Playground(POINTS).selection = selection


def test_the_browsers_selection_is_taken_as_it_comes():
    widget = Playground()
    widget.set_state({"selection": {"rows": buffer([1, 7], "<u4")}})
    assert widget.selection.tolist() == [1, 7]
