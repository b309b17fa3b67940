"""The laboratory: everything that reads a run file. None of it changes a run."""
