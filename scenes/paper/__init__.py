"""Pages to print. Their pictures are drawn by the screen's own code, on a canvas that writes SVG."""
