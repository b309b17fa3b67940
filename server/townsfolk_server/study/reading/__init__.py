"""Reading a recording: its moments, conversations, gatherings and minds."""
