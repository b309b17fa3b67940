"""What the server and workers say to each other. Nothing here needs a model."""
