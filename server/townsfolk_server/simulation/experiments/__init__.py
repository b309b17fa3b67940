"""Planning, running and pooling the runs of an experiment."""
