"""What a mind is: memory, the cognitive stages, model access and the worker process."""
