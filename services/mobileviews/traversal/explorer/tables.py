"""Finds the place of each control in a web page's table, which Android shows as a GridView of rows."""

from typing import NamedTuple

from mobileviews.model.views import Tree, View
from mobileviews.traversal.safety.targets import is_in_web_page


class Cell(NamedTuple):
    column: int
    """Counted from the first one in view."""
    is_header: bool
    entry: int
    """Its place among the controls of its cell, as in a row's own menu."""


def find_cells(tree: Tree) -> dict[View, Cell]:
    """For each view in a row of a table. An inner table decides over the one that holds it."""
    cells = {}
    for table in (view for view in tree.views if view.kind == "GridView" and is_in_web_page(view)):
        rows = [each for each in table.children if len(each.children) > 1]
        for row in table.children:
            column, entry, right = -1, 0, -1
            for part in row.children:
                if part.bounds.left >= right:  # The tree may leave out the cell, and list what is stacked in it.
                    column, entry = column + 1, 0
                right = max(right, part.bounds.right)
                for view in part.walk():
                    cells[view] = Cell(column, len(rows) > 1 and row is rows[0], entry)
                    entry += view.clickable
    return cells
