"""Measures of a run: who knew, who came, who knows whom, and what it cost."""
