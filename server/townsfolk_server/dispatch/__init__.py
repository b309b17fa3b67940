"""Getting jobs to workers and their results back."""
