"""The town core: synchronous, with no I/O. Inputs go in, and what happened comes out."""
