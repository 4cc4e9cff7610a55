"""The one-lag fits in SciPy, on one thread: python shap-reduced.py FILE [analytic]

FILE holds four float64 columns, one after another: the last return and volume, and the next return and volume.
Prints the pairs of fits done in a second, and each target's mean squared error.
"""

import json
import os
import sys
import time

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

returns, volume, *targets = np.fromfile(sys.argv[1]).reshape(4, -1)
size, sign = np.abs(returns), np.sign(volume)


def parts(p):
    c, beta, level, lam = np.exp(p[[1, 2, 3, 5]])
    return c, beta, level, level + np.logaddexp(0, p[4]), lam, np.tanh(beta * volume), np.tanh(lam * size)


def residuals(p, target):
    c, _, level, b, _, push, bend = parts(p)
    return p[0] + c * push + sign * (level - b * bend) - target


def jacobian(p, _):
    c, beta, level, b, lam, push, bend = parts(p)
    by_beta, by_lambda = c * beta * volume * (1 - push**2), -sign * b * lam * size * (1 - bend**2)
    return np.array([np.ones_like(push), c * push, by_beta, sign * level * (1 - bend), -sign * expit(p[4]) * bend, by_lambda]).T


def fit(target):
    starts = ([0, -2, beta, -2, -1, lam] for beta in (-1, 1) for lam in (-1, 1))
    slopes = jacobian if "analytic" in sys.argv else "2-point"
    return min(least_squares(residuals, start, slopes, (-20, 20), args=(target,)).cost for start in starts) * 2 / len(target)


errors = [fit(target) for target in targets]
rounds, began = 0, time.perf_counter()
while time.perf_counter() - began < 2:
    for target in targets:
        fit(target)
    rounds += 1
print(json.dumps({"perSecond": rounds / (time.perf_counter() - began), "errors": errors}))
