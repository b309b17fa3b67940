"""What tests and benchmarks share: a scripted model, real servers, and a client for the socket."""
