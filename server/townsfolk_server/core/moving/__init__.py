"""Moving a town to an edited world, with its people's lives intact."""
