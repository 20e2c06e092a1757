"""The ideas behind the estimates and the plans, each with a switch, so that an ablation can leave one out."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Heuristics:
    fitted_values: bool = True
    """A network estimates each control's value. Otherwise all are equal."""
    tallies: bool = True
    """The estimate is corrected by what similar controls did in this app."""
    unseen_rows: bool = True
    """A scroll is worth nearly as much as the rows that it may bring."""
    probes: bool = True
    """A control that shows on many pages and may open an unknown menu is tried, whatever its estimate."""
    covered_controls: bool = True
    """Controls behind a backdrop are left alone."""
    back_stack: bool = True
    """Routes may use Back, by a model of the app's back stack."""
    guessed_routes: bool = True
    """A control is assumed to do here what it did in the most similar state."""
    shared_menus: bool = True
    """A menu is assumed to show the same entries on every page."""
    routine_moves: bool = True
    """On a known route, the next move does not wait for the picture to settle."""
