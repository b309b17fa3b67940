"""From what the files say to a whole `World`, with defaults for all that they leave out."""
