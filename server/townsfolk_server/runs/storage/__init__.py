"""How a run file stays small, and quick to resume at any age. Readers see every value whole."""
