"""Access to language and embedding models."""
