"""What a town is: its map, its places, its calendar and its residents."""
