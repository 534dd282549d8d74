"""The trait for the selected rows."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from traitlets import TraitError, TraitType


class Positions(TraitType[NDArray[np.int64], ArrayLike]):
    """Rows of the data, by position. A mask can be given too, in which a missing value is False."""

    def make_dynamic_default(self) -> NDArray[np.int64]:
        return np.array([], dtype=np.int64)

    def validate(self, obj: Any, value: Any) -> NDArray[np.int64]:
        # The browser may tell of a selection before it tells of the points.
        if self.name in obj._property_lock:
            return np.asarray(value, dtype=np.int64)
        if value is None or np.size(value) == 0:
            return self.make_dynamic_default()
        count, index = obj._rows_on_screen()
        cells = (value if isinstance(value, pd.Series) else pd.Series(list(value))).convert_dtypes()
        if pd.api.types.is_bool_dtype(cells):
            # As in pandas, a Series is matched by its index.
            if isinstance(value, pd.Series) and index is not None and not cells.index.equals(index):
                cells = cells.reindex(index)
            if len(cells) != count:
                raise TraitError(f"The mask has {len(cells)} values, and the data has {count} rows.")
            return np.flatnonzero(cells.fillna(False).to_numpy(dtype=bool))
        if not pd.api.types.is_integer_dtype(cells) or cells.hasnans or not cells.between(0, count - 1).all():
            raise TraitError(f"selection must be a mask, or positions from 0 to {count - 1}.")
        return cells.to_numpy(dtype=np.int64)
