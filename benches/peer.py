"""Times one of scikit-learn's solvers on a job from standard input, and prints the result as JSON."""

import faulthandler
import json
import sys
import time
import warnings

import numpy as np
from scipy.sparse import csr_array
from sklearn.cluster import SpectralClustering
from sklearn.metrics import adjusted_rand_score

warnings.simplefilter("ignore")
job = json.load(sys.stdin)
points = np.fromfile(job["file"]).reshape(-1, job["dims"])
k, graph = job["k"], job["graph"]
if graph["kind"] == "network":
    # Each row is the two ends of a link.
    links = csr_array((np.ones(len(points)), points.T.astype(np.int32)), shape=(graph["nodes"],) * 2)
    points, affinity = links + links.T, {"affinity": "precomputed"}
elif graph["kind"] == "knn":
    # scikit-learn counts a point as its own neighbour.
    affinity = {"affinity": "nearest_neighbors", "n_neighbors": graph["neighbors"] + 1}
else:
    affinity = {"affinity": "rbf", "gamma": 0.5 / graph["scale"] ** 2}
model = SpectralClustering(k, eigen_solver=job["solver"], random_state=0, **affinity)

times: list[float] = []
while len(times) < 2 or (len(times) < 6 and sum(times) < 0.5):
    # A solver that stalls does so in compiled code, which only this can interrupt.
    faulthandler.dump_traceback_later(job["patience"], exit=True)
    start = time.perf_counter()
    labels = model.fit_predict(points)
    times.append(time.perf_counter() - start)
    ari = adjusted_rand_score(job["truth"], labels)
    print(json.dumps({"solver": job["solver"], "ms": 1000 * min(times), "ari": ari}), flush=True)
    if times[0] > 2:
        break
