"""Fits one of the explorer's networks to samples, and checks it on apps that it was not fitted to."""

import warnings
from collections.abc import Mapping

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier

from fitting.samples import Sample
from mobileviews.traversal.explorer.networks import Layers

# There are few apps to learn from, so the networks are small, their weights are kept low, and their training is short.
_HIDDEN, _PENALTY, _EPOCHS, _BATCH, _MEMBERS = 16, 0.7, 15, 256, 4


def fit(families: Mapping[str, list[Sample]]) -> Layers:
    """The mean of a few networks, which is itself one network. A family's weight grows as the root of its samples."""
    rows = np.array([row for samples in families.values() for row, _ in samples], dtype=np.float32)
    gains = np.array([gain for samples in families.values() for _, gain in samples])
    weights = np.concatenate([np.full(len(samples), len(samples) ** -0.5) for samples in families.values()])
    weights /= weights.mean()
    # A gain between 0 and 1 counts partly as a hit and partly as a miss.
    hits, misses = gains > 0, gains < 1
    inputs, labels = np.vstack([rows[hits], rows[misses]]), np.repeat([1, 0], [hits.sum(), misses.sum()])
    shares = np.concatenate([(weights * gains)[hits], (weights * (1 - gains))[misses]])
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        members = [
            MLPClassifier(
                (_HIDDEN,),
                alpha=_PENALTY,
                batch_size=min(_BATCH, len(labels)),
                learning_rate_init=0.004,
                max_iter=_EPOCHS,
                random_state=seed,
            ).fit(inputs, labels, sample_weight=shares)
            for seed in range(_MEMBERS)
        ]
    return Layers(
        hidden=np.hstack([each.coefs_[0] for each in members]),
        hidden_bias=np.hstack([each.intercepts_[0] for each in members]),
        output=np.concatenate([each.coefs_[1][:, 0] for each in members]) / _MEMBERS,
        output_bias=np.array(np.mean([each.intercepts_[1] for each in members])),
    )


def check(families: Mapping[str, list[Sample]], left_out: str) -> float:
    """The area under the ROC curve on one family, of a network that was fitted to the others."""
    layers = fit({name: samples for name, samples in families.items() if name != left_out})
    rows, gains = zip(*families[left_out], strict=True)
    return float(roc_auc_score(np.array(gains) > 0.5, layers.predict(list(rows))))
