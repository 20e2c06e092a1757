"""Tells what kind of thing a device shows: the app, a system dialog, a spinner, or something else."""

from mobileviews.android.focus import Focus
from mobileviews.android.frames import Frame
from mobileviews.model.steps import Scene
from mobileviews.model.views import Tree

_BLACK = 8
_SPARSE = 4  # A page with no more labels than this, and a spinner, is still loading.


def classify(frame: Frame, focus: Focus, package: str) -> Scene:
    return _system_scene(frame, focus, package) or _app_scene(frame, package)


def is_loading(frame: Frame, package: str) -> bool:
    return _app_scene(frame, package) is Scene.LOADING


def is_bare(tree: Tree, *, launching: bool) -> bool:
    """Whether this may be a splash screen, or a page whose content is yet to come."""
    if any(view.clickable or view.scrollable for view in tree.views):
        return False
    return launching or not any(view.label and view.kind != "WebView" for view in tree.views)


def is_sparse(tree: Tree) -> bool:
    return sum(bool(view.text) for view in tree.views) <= _SPARSE


def _system_scene(frame: Frame, focus: Focus, package: str) -> Scene | None:
    ids = {view.resource_id for view in frame.dump.tree.views if view.package != package} if frame.dump else set()
    if focus.not_responding or "android:id/aerr_wait" in ids:
        return Scene.ANR
    if focus.crashed or ids & {"android:id/aerr_close", "android:id/aerr_restart"}:
        return Scene.CRASH
    if any(name.endswith(":id/permission_message") for name in ids):
        return Scene.PERMISSION
    return Scene.OUTSIDE if focus.package != package or focus.system_panel else None


def _app_scene(frame: Frame, package: str) -> Scene:
    if not frame.dump:
        return Scene.UNREADABLE
    tree = frame.dump.tree.of(package)
    if not tree.windows:
        return Scene.OUTSIDE
    if _has_spinner(tree):
        return Scene.LOADING
    if not frame.picture:
        return Scene.SECURE
    shade = frame.picture.flat_shade(tree.windows[0].bounds)
    if shade is None or (shade >= _BLACK and _has_only_a_bar(tree)):
        return Scene.APP
    return Scene.SECURE if shade < _BLACK and not is_bare(tree, launching=False) else Scene.LOADING


def _has_only_a_bar(tree: Tree) -> bool:
    """Whether all its labels are at the very top or bottom, so that a blank middle is just what it shows."""
    labelled = [view.bounds for view in tree.views if view.label and not view.children and view.kind != "WebView"]
    return bool(labelled) and not any((box & tree.windows[0].bounds.inset(0, 0.08)).area for box in labelled)


def _has_spinner(tree: Tree) -> bool:
    middle = tree.windows[0].bounds.inset(0, 0.15)
    spinners = (
        view.kind.endswith(("ProgressBar", "CircularProgressIndicator"))
        and view.bounds.centre in middle
        and 0 < view.bounds.width < 2 * view.bounds.height
        for view in tree.views
    )
    return any(spinners) and is_sparse(tree)
