"""The live benchmark: open-source web apps in Chromium, on simulated phones behind the real adb server."""
