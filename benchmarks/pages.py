"""Distinct pages over time: MobileViews against the test bed's random crawler, in one run."""

import argparse
import math
import statistics
import sys
from pathlib import Path

from runs import LIVE, Score, Trial, mobileviews, print_table, run_all

OURS, BASELINE = "MobileViews", "random"
SEEDS = (1, 2, 3)
SECONDS = 300


def mean_pages(scores: list[Score], crawler: str, apps: list[str], seconds: float) -> float:
    """Summed over the apps, and averaged over the seeds."""
    return sum(
        each.pages(seconds) for each in scores if each.trial.crawler == crawler and each.trial.app in apps
    ) / len(SEEDS)


def tail(score: Score) -> float:
    """The share of a crawl's time that came after it had 95% of its pages."""
    return 1 - score.found_at[math.ceil(0.95 * len(score.found_at)) - 1] / score.seconds


def report(scores: list[Score], apps: list[str]) -> None:
    rows = []
    for name, group in [*((app, [app]) for app in apps), ("sum", apps)]:
        ours = [each for each in scores if each.trial.crawler == OURS and each.trial.app in group]
        pages = [mean_pages(scores, crawler, group, limit) for limit in (120, SECONDS) for crawler in (OURS, BASELINE)]
        ended = f"{statistics.mean(each.seconds for each in ours):.0f} s"
        rows.append([name, *pages, ended, f"{statistics.mean(map(tail, ours)):.0%}"])
    print_table(["app", "120 s", "random", "300 s", "random", "ends after", "time after 95%"], rows)
    total = rows[-1]
    print(f"\nratio at 120 s: {total[1] / total[2]:.2f}; at 300 s: {total[3] / total[4]:.2f}")
    for crawler in (OURS, BASELINE):
        own = [each for each in scores if each.trial.crawler == crawler]
        ended, risky = sum(each.ended_itself for each in own), sum(each.risky_taps for each in own)
        print(f"{crawler}: {ended} of {len(own)} crawls ended by themselves; {risky} risky taps")


def plot(scores: list[Score], apps: list[str], path: Path) -> None:
    from matplotlib.figure import Figure  # noqa: PLC0415 - needed only for a plot

    figure = Figure(figsize=(7, 2.8), layout="constrained")
    axes, times = figure.subplots(), range(SECONDS + 1)
    for crawler, label, colour in ((OURS, OURS, "#1a63d4"), (BASELINE, "random crawler", "#8a8f98")):
        pages = [mean_pages(scores, crawler, apps, second) for second in times]
        axes.plot(times, pages, color=colour, linewidth=2)
        axes.annotate(
            f"{label}: {pages[-1]:.0f}",
            (SECONDS, pages[-1]),
            (6, 0),
            textcoords="offset points",
            color=colour,
            va="center",
        )
    axes.set(
        xlabel="seconds on each stand-in phone", ylabel=f"distinct pages, {len(apps)} apps", xlim=(0, SECONDS), ylim=0
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.25)
    figure.savefig(path, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("testbed", type=Path, help="the test bed's folder")
    parser.add_argument("out", type=Path, help="a folder for the crawls; an interrupted run goes on in it")
    parser.add_argument("--apps", nargs="+", default=list(LIVE))
    parser.add_argument("--parallel", type=int, default=3, help="phones at once")
    parser.add_argument("--permit", default=[], nargs="+", help="risks that MobileViews may take")
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()
    trials = []
    for seed in SEEDS:
        random = [sys.executable, str(args.testbed / "random_crawler.py"), "{serial}", "{package}", str(seed)]
        ours = mobileviews(seed, *(f"--permit={risk}" for risk in args.permit))
        for app in args.apps:
            trials += [
                Trial(BASELINE, app, seed, SECONDS, random),
                Trial(OURS, app, seed, 3 * SECONDS, ours),
            ]
    scores = run_all(args.testbed, args.out, trials, args.parallel)
    report(scores, args.apps)
    if args.plot:
        plot(scores, args.apps, args.plot)


if __name__ == "__main__":
    main()
