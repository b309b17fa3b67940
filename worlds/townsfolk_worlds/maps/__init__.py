"""Maps: from rectangles or from ready-made tile layers to a `Site`."""
