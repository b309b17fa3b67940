"""Reports and comparisons of runs, as data and as HTML."""
