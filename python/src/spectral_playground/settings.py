"""The element's attributes, as traits. None leaves the choice to the playground."""

import json
from typing import Any

import numpy as np
from traitlets import Bool, Dict, Enum, HasTraits, TraitType, Unicode, Union, validate

from .assets import LIMITS


class Attribute(Union):
    """Any of these kinds of value, or None. NumPy's scalars count as Python's."""

    def __init__(self, *kinds: TraitType[Any, Any], attribute: str = "", cosmetic: bool = False) -> None:
        super().__init__(list(kinds), allow_none=True)
        self.default_value = None
        self.tag(sync=True, attribute=attribute, cosmetic=cosmetic)

    def validate(self, obj: Any, value: Any) -> Any:
        return super().validate(obj, value.item() if isinstance(value, np.generic) else value)


class Within(TraitType[float, float]):
    """A number in a range, which its error names."""

    def __init__(self, kind: type, low: float, high: float) -> None:
        super().__init__()
        self.kinds = (int,) if kind is int else (int, float)
        self.low, self.high = low, high
        self.info_text = f"a {'whole ' * (kind is int)}number from {low} to {high}"

    def validate(self, obj: Any, value: Any) -> float:
        if type(value) not in self.kinds or not self.low <= value <= self.high:
            self.error(obj, value)
        number: float = value
        return number


def _count(limit: str) -> Within:
    return Within(int, 1, LIMITS[limit])


class Settings(HasTraits):
    """docs/embedding.md describes each. A cosmetic one does not change the result."""

    dataset = Attribute(Unicode())
    n = Attribute(_count("points"))
    noise = Attribute(Within(float, 0, 10))
    mixing = Attribute(Within(float, 0, 1))
    src = Attribute(Unicode())
    scene = Attribute(Unicode())
    tour = Attribute(Unicode(), Dict())
    k = Attribute(_count("clusters"), Enum(["auto"]))
    graph = Attribute(Enum(["auto", "rbf", "local", "knn", "mutual", "epsilon"]))
    scale = Attribute(Within(float, 1e-300, 1e300))
    neighbors = Attribute(_count("points"))
    metric = Attribute(Enum(["euclidean", "cosine"]))
    regularize = Attribute(Within(float, 0, LIMITS["regularize"]), Enum(["auto"]))
    laplacian = Attribute(Enum(["symmetric", "random-walk", "unnormalized"]))
    nystrom = Attribute(_count("points"))
    subsample = Attribute(_count("points"))
    seed = Attribute(Within(int, 0, 2**32 - 1))
    # `eigenvalues` is the name of a result.
    eigenvalue_count = Attribute(_count("eigenvalues"), attribute="eigenvalues")
    axis = Attribute(Enum(["log", "linear"]), cosmetic=True)
    plot = Attribute(Unicode(), cosmetic=True)
    truth = Attribute(Bool(), cosmetic=True)
    show = Attribute(Unicode(), cosmetic=True)
    colors = Attribute(Unicode())
    names = Attribute(Unicode(), cosmetic=True)
    theme = Attribute(Enum(["light", "dark"]), cosmetic=True)

    @validate("tour")
    def _as_the_browser_returns_it(self, proposal: dict[str, Any]) -> Any:
        return json.loads(json.dumps(proposal["value"], allow_nan=False, default=np.ndarray.tolist))


ATTRIBUTES = {
    name: trait.metadata["attribute"] or name for name, trait in Settings.class_traits(sync=True).items()
}
DECISIVE = Settings.class_trait_names(cosmetic=False)
