"""Doing something to a run: interventions, interviews, forks and experiment files."""
