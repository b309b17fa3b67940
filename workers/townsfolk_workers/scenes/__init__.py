"""Scenes: short cases that test whether a model understands what is said to a resident."""
