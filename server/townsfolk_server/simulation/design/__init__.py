"""What a study settles before a run begins: its cast, and the architecture of its minds."""
