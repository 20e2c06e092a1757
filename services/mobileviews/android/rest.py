"""Decides from the frames that follow an input when the screen is at rest. It does no I/O.

After an input the tree and the picture each change in their own time. Two equal frames in a row prove rest only if
both halves have moved on. If one half is still what was seen with another screen, it may be lagging, and the frames
must stay equal for a little longer. A frame that matches a pair verified earlier needs no equal one after it.
"""

from dataclasses import dataclass

from mobileviews.android import pairs, placeholders, scenes
from mobileviews.android.captures import Capture, VerifiedPairs
from mobileviews.android.focus import Focus
from mobileviews.android.frames import NOTHING, Frame
from mobileviews.android.timeouts import Timeouts
from mobileviews.android.waiting import Waiting
from mobileviews.model.steps import Scene

FEW_FRAMES = 4  # A slow device must not pass for a moving screen.
_KEPT_FRAMES = 12
_REDRAWN, _BARELY_REDRAWN = 0.5, 0.15  # Of the labels that changed.


@dataclass
class Transition:
    """What is known of the screen's answer to one input. Times are those of `time.monotonic`."""

    before: Frame
    began: float
    deadline: float
    """If nothing has changed by then, the input has had no effect."""
    launching: bool
    routine: bool
    """The input is on a known way, so that one half of a verified pair stands for its whole screen."""
    lagging: bool
    """After a spinner, a launch or another app, the picture may show something that we never looked at."""
    answered: float | None = None
    """When the first reading that showed a change began."""


@dataclass(frozen=True)
class Reading:
    started: float
    ended: float
    frame: Frame
    focus: Focus | None = None
    kept_tree: bool = False
    """Only the picture is new. The tree is that of the reading before."""


class Rest:
    def __init__(
        self, transition: Transition, verified: VerifiedPairs, waiting: Waiting, timeouts: Timeouts, first: Reading
    ) -> None:
        """`first` is the reading before those to be judged. It may lack either half."""
        self.last = first.frame
        self.due = 0.0
        """While the screen stays as it is, no reading that starts before this time is accepted."""
        self.doubts_tree = True
        """Whether the last tree must be read again, even if the picture stays as it is."""
        self._transition = transition
        self._verified = verified
        self._waiting = waiting
        self._timeouts = timeouts
        self._seen = [first.frame] if first.frame.picture and transition.answered else []
        self._has_frames = first.frame.picture is not None
        self._placeholder = NOTHING
        self._quiet_since = self._moving_since = first.ended

    @property
    def wants_focus(self) -> bool:
        """Whether the next reading may be accepted as a new pair."""
        known = self._verified.find_by_tree(self.last)
        return self._has_frames and not (known and self.last.same_picture(known.frame))

    @property
    def shows_placeholder(self) -> bool:
        """Whether the last picture surely shows one. An empty web view may be empty in the tree alone."""
        return self.last is self._placeholder and scenes.app_scene(self.last, self._verified.package) is Scene.LOADING

    def judge(self, reading: Reading, *, can_keep_tree: bool) -> Capture | list[Frame] | None:
        """A verified capture, or the frames of a new one: several if it still moves. None asks for another reading."""
        frame, focus, transition = reading.frame, reading.focus, self._transition
        previous, self.last, self.due, self._has_frames = self.last, frame, 0, True
        steady = frame.same(previous)
        self.doubts_tree = not can_keep_tree or (reading.kept_tree and not steady) or self._may_be_stale(frame, focus)
        if not frame.same_tree(previous):
            self._quiet_since = reading.ended
            if can_keep_tree and self.doubts_tree:  # A dear tree is read again only when that can settle the doubt.
                self.due = reading.ended + self._timeouts.lag
        if frame.dump and not frame.same_tree(transition.before):
            transition.answered = transition.answered or reading.started
        if self._waiting.is_unfinished(frame, focus):
            self._moving_since, self._placeholder = reading.ended, frame
            self._seen = [frame]
            transition.lagging = self.doubts_tree = True
            return None
        if reading.started < transition.deadline and (not frame.dump or frame.same_tree(transition.before)):
            self._moving_since, self.due = reading.ended, max(self.due, transition.deadline)
            return None
        self._seen = [*self._seen[-_KEPT_FRAMES:], frame]
        if not frame.dump or (focus and scenes.lacks_window(frame, focus, self._verified.package)):
            return self._seen
        if accepted := self._accept(reading, previous):
            return accepted
        if not focus or len(self._seen) < FEW_FRAMES or not self.doubts_tree:
            return None
        limit = self._timeouts.flicker if not steady and self._only_flickers() else self._timeouts.motion
        return ([frame] if steady else self._seen) if reading.ended - self._moving_since > limit else None

    def _accept(self, reading: Reading, previous: Frame) -> Capture | list[Frame] | None:
        frame, focus, transition, lag = reading.frame, reading.focus, self._transition, self._timeouts.lag
        known = self._verified.find_by_tree(frame)
        if known and transition.routine:
            return known
        if previous is NOTHING:  # A menu that closes shows a known page for a moment, before it opens another.
            return None
        in_step = reading.started - self._quiet_since >= lag or not _may_lag(frame, transition.before, self._seen)
        if known and in_step and frame.same_picture(known.frame):
            return known
        if not (focus and agrees(frame, focus) and frame.same_tree(previous)):
            return None
        if not frame.same_picture(previous):
            return self._seen if known and known.restless else None
        least = lag * (transition.lagging or bool(known) or not in_step)
        self.due = self._quiet_since + max(least, self._quiet_needed(frame, focus))
        return [frame] if reading.started >= self.due else None

    def _may_be_stale(self, frame: Frame, focus: Focus | None) -> bool:
        """Whether the tree may be behind the picture, or may change without the picture showing it."""
        if not (frame.dump and frame.picture) or frame.picture.is_blank:
            return True
        if focus and (not agrees(frame, focus) or self._verified.find_mismatch(frame, focus)):
            return True
        known = self._verified.find_by_tree(frame)
        earlier = known.frame if known else self._transition.before
        return frame.same_tree(earlier) and not frame.same_picture(earlier)

    def _quiet_needed(self, frame: Frame, focus: Focus) -> float:
        """For how long the tree must have stood still, if the picture does not show what is new in it."""
        placeholder, before = self._placeholder, self._transition.before
        if self._verified.find_mismatch(frame, focus) or (
            placeholder.picture and frame.same_picture(placeholder) and not frame.same_tree(placeholder)
        ):
            return self._timeouts.stale
        redrawn = pairs.share_redrawn(frame, before)
        if redrawn < _BARELY_REDRAWN and pairs.says_otherwise(frame, before):
            return self._timeouts.stale
        return self._timeouts.lag * (redrawn < _REDRAWN)

    def _only_flickers(self) -> bool:
        """Whether the last frames have one tree, of a page with content, and pictures that differ but little."""
        last, package = self.last, self._verified.package
        alike = all(last.same_tree(each) and last.moved_since(each) < pairs.FLICKER for each in self._seen[-3:-1])
        return alike and last.dump is not None and not placeholders.is_sparse(last.dump.tree.of(package))


def agrees(frame: Frame, focus: Focus) -> bool:
    """Whether the focus was read at a moment that fits the tree. System dialogs name the app beneath them."""
    packages = {window.package for window in frame.dump.tree.windows} if frame.dump else set()
    return focus.package in packages or focus.crashed or focus.not_responding or focus.system_panel


def _may_lag(frame: Frame, before: Frame, seen: list[Frame]) -> bool:
    """Whether the picture was also seen with another tree, or has changed while the tree has not."""
    if frame.same_tree(before) and not frame.same_picture(before):
        return True
    return any(other.dump and not frame.same_tree(other) and frame.same_picture(other) for other in (before, *seen))
