"""Reads a dataset from Python: `python examples/read_dataset.py DIR`, after `mobileviews demo --data DIR`."""

import itertools
import sys

from mobileviews import open_dataset

with open_dataset(sys.argv[1]) as dataset:
    for pair in itertools.islice(dataset.screens(unique=True), 5):
        buttons = [view.label for view in pair.tree.views if view.clickable and view.label]
        print(pair.screen.package, pair.image.size, buttons[:4])

    for trajectory in itertools.islice(dataset.trajectories(), 1):
        for step in trajectory.steps[:8]:
            shown = dataset.screen(step.target).screen.activity if step.target else step.scene
            print(step.number, step.chooser, repr(str(step.action)), "->", shown)
