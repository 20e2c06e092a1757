"""What each of the explorer's ideas is worth: distinct pages on the live apps with that idea switched off."""

import argparse

from ablated import IDEAS
from live import catalog
from live.crawlers import MobileViews
from live.options import add_apps, add_crawls
from live.scores import by_app, mean_pages
from live.trial import Trial
from runs import run_all
from tables import print_table

WHOLE = "nothing"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_apps(parser, ["tuned"])
    add_crawls(parser, seeds=[1], seconds=120, actions=0)
    parser.add_argument("--ideas", nargs="+", choices=list(IDEAS), default=list(IDEAS), help="to switch off in turn")
    args = parser.parse_args()
    apps = catalog.select(args.apps)
    crawlers = {idea: MobileViews(f"without-{idea}", [f"--explorer=ablated:{idea}"]) for idea in [WHOLE, *args.ideas]}
    trials = [
        Trial(crawler, app, seed, args.seconds, args.actions, args.heavy)
        for seed in args.seeds
        for app in apps
        for crawler in crawlers.values()
    ]
    scores = run_all(trials, args)
    pages = {
        idea: {
            app: mean_pages(seeds, actions=args.actions) if args.actions else mean_pages(seeds, args.seconds)
            for app, seeds in by_app(score for score in scores if score.crawler == crawler.name).items()
        }
        for idea, crawler in crawlers.items()
    }
    rows = []
    for idea, found in pages.items():
        both = found.keys() & pages[WHOLE].keys()
        whole = sum(pages[WHOLE][app] for app in both)
        share = f"{sum(found[app] for app in both) / whole:.0%}" if whole else ""
        rows.append([idea, *(found.get(app.name, "") for app in apps), share])
    print(f"Distinct pages in {f'{args.actions:,} actions' if args.actions else f'{args.seconds} s'}\n")
    print_table(["Without", *(app.name for app in apps), "Of the whole"], rows)


if __name__ == "__main__":
    main()
