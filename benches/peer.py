"""Times scikit-learn's three solvers on one job, and prints the times and labels as JSON."""

import json
import sys
import time
import warnings

import numpy as np
from sklearn.cluster import SpectralClustering
from sklearn.metrics import adjusted_rand_score

warnings.simplefilter("ignore")
job = json.load(sys.stdin)
points = np.reshape(job["data"], (-1, job["dims"]))
k, graph = job["options"]["k"], job["options"]["graph"]
if graph["kind"] == "knn":
    # scikit-learn counts a point as its own neighbour.
    affinity = {"affinity": "nearest_neighbors", "n_neighbors": graph["neighbors"] + 1}
else:
    affinity = {"affinity": "rbf", "gamma": 0.5 / graph["scale"] ** 2}


def best_time(solver):
    """The least of up to five runs, stopping once they have taken a second."""
    model = SpectralClustering(k, eigen_solver=solver, random_state=0, **affinity)
    times = []
    while len(times) < 5 and sum(times) < 1:
        start = time.perf_counter()
        labels = model.fit_predict(points)
        times.append(time.perf_counter() - start)
    return 1000 * min(times), labels


# Each line is printed as it is known, so that a solver that stalls can be stopped without loss.
reference = None
for solver in ["arpack", "lobpcg", "amg"]:
    try:
        milliseconds, labels = best_time(solver)
    except (ValueError, np.linalg.LinAlgError):
        continue
    reference = labels if reference is None else reference
    agreement, ours = (adjusted_rand_score(reference, other) for other in (labels, job["labels"]))
    print(json.dumps({"solver": solver, "ms": milliseconds, "agreement": agreement, "ours": ours}), flush=True)
