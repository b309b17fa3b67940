"""Taking and printing figures."""

import numpy as np


def percentile(values, share):
    return float(np.percentile(list(values), share))


def cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system


def print_table(rows):
    """Rows of figure, value and target, as Markdown."""
    rows = [("Figure", "Measured", "Target"), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    for row in rows:
        print("| " + " | ".join(map(str.ljust, row, widths)) + " |")
