"""The spectral clustering playground, as a notebook widget."""

from .results import NoResult
from .widget import Playground

__all__ = ["NoResult", "Playground"]
