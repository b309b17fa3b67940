"""The run file: one SQLite file that holds all of a run."""
