"""One writer for each layout that `export` offers."""
