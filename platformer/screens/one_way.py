"""Scrolling that never goes back: the view's left edge is a wall that follows the player."""

from platformer.geometry import Rect
from platformer.screens.follow import Follow, clamp


class OneWayFollow(Follow):
    def update(self, dt: float) -> None:
        super().update(dt)
        limits, view_width = self.limits, self.camera.view.width
        self.body.x = clamp(self.body.x, limits.left, limits.right - 1)
        # Give up the ground that has scrolled away. We go by where the body was before this step,
        # because frames are still to be drawn between there and where it is now.
        previous_x, _ = self.body.previous
        centred = self.on_pixel(previous_x) + 0.5 - view_width / 2
        left = clamp(centred, limits.left, limits.right - view_width)
        self.limits = Rect(left, limits.bottom, limits.right - left, limits.height)
