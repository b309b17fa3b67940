"""The town core, job scheduling, the run file, the network and the command line."""
