"""Getting an app onto a device before its crawl, and off it afterwards."""
