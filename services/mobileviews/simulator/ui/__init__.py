"""From the state of a screen to its views, its XML and its pixels. Pure, so phones share the results."""
