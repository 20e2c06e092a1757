"""Distinct pages over time on the live apps: MobileViews against the random baseline, in one run."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from live import catalog
from live.crawlers import Baseline, MobileViews
from live.options import add_apps, add_crawls
from live.scores import Score, by_app, mean_pages, share_of_routes
from live.trial import Trial
from runs import run_all
from tables import print_table

OURS, BASELINE = MobileViews.name, Baseline.name
EARLY_SECONDS = 120


def _row(name: str, scores: Sequence[Score], times: Sequence[int], actions: int) -> list[object]:
    ours, baseline = ([score for score in scores if score.crawler == crawler] for crawler in (OURS, BASELINE))
    pages = [mean_pages(each, seconds) for seconds in times for each in (ours, baseline)]
    routes = sum(each[0].routes for each in by_app(ours).values())
    endings = Counter(score.ended for score in ours)
    return [
        name,
        routes or "",
        *pages,
        f"{pages[-2] / pages[-1]:.2f}x" if pages[-1] else "",
        f"{share_of_routes(ours, actions):.0%}" if routes else "",
        f"{sum(score.seconds for score in ours) / max(sum(score.actions for score in ours), 1):.2f}",
        sum(len(score.risky_taps) for score in ours),
        sum(bool(score.writes) for score in ours),
        ", ".join(f"{count} {reason}" for reason, count in endings.most_common()),
    ]


def report(groups: dict[str, list[Score]], seconds: int, actions: int) -> None:
    times = [EARLY_SECONDS, seconds] if seconds > EARLY_SECONDS else [seconds]
    share = f"Routes in {actions:,} actions" if actions else f"Routes in {seconds} s"
    header = ["App", "Routes", *(name for time in times for name in (f"{time} s", "Random")), "Ratio", share]
    header += ["s an action", "Risky taps", "Crawls that wrote", "Ended"]
    rows = []
    for group, scores in groups.items():
        rows += [_row(app, own, times, actions) for app, own in by_app(scores).items()]
        rows.append(_row(f"**All {group} apps**", scores, times, actions))
    print_table(header, rows)
    every = [score for scores in groups.values() for score in scores]
    baseline = [score for score in every if score.crawler == BASELINE]
    print(
        f"\nThe baseline made {sum(len(score.risky_taps) for score in baseline)} risky taps, and wrote in "
        f"{sum(bool(score.writes) for score in baseline)} of its {len(baseline)} crawls. "
        f"The processors were {sum(score.machine_busy for score in every) / len(every):.0%} busy."
    )
    if unanswered := sorted({command for score in every for command in score.unanswered}):
        print(f"The phones did not know these commands: {'; '.join(unanswered)}")


def plot(groups: dict[str, list[Score]], seconds: int, path: Path) -> None:
    from matplotlib.figure import Figure  # noqa: PLC0415 - needed only for a plot

    figure, times = Figure(figsize=(1.5 + 3 * len(groups), 2.8), layout="constrained"), range(seconds + 1)
    panels = figure.subplots(1, len(groups), squeeze=False)[0]
    for axes, (group, scores) in zip(panels, groups.items(), strict=True):
        for crawler, colour in ((OURS, "#1a63d4"), (BASELINE, "#8a8f98")):
            pages = [mean_pages([score for score in scores if score.crawler == crawler], time) for time in times]
            axes.plot(times, pages, color=colour, linewidth=2, label=crawler)
            axes.annotate(
                f"{pages[-1]:.0f}", (seconds, pages[-1]), (4, 0), textcoords="offset points", color=colour, va="center"
            )
        axes.set(title=f"{len(by_app(scores))} {group} apps", xlabel="seconds on each phone", xlim=(0, seconds), ylim=0)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
    panels[0].set_ylabel("distinct pages")
    panels[0].legend(frameon=False, loc="upper left")
    figure.savefig(path, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_apps(parser, ["unseen", "tuned", "small"])
    add_crawls(parser, seeds=[1, 2, 3], seconds=300, actions=1000)
    parser.add_argument("--permit", nargs="+", default=[], metavar="RISK", help="risks that MobileViews may take")
    parser.add_argument("--plot", type=Path, help="a picture of pages over time, with a panel for each group")
    args = parser.parse_args()
    ours = MobileViews(options=[f"--permit={risk}" for risk in args.permit])
    trials = [
        Trial(crawler, app, seed, args.seconds, actions, args.heavy)
        for seed in args.seeds
        for app in catalog.select(args.apps)
        for crawler, actions in ((ours, args.actions if app.routes() else 0), (Baseline(), 0))
    ]
    scores = run_all(trials, args)
    crawlers = Counter((score.app, score.seed) for score in scores)
    groups: dict[str, list[Score]] = {}
    for score in scores:
        if crawlers[score.app, score.seed] == 2:  # A crawl is compared only with the other crawler's on that seed.
            groups.setdefault(score.group, []).append(score)
    if not groups:
        raise SystemExit("No app has been crawled by both crawlers yet.")
    report(groups, args.seconds, args.actions)
    if args.plot:
        plot(groups, args.seconds, args.plot)


if __name__ == "__main__":
    main()
