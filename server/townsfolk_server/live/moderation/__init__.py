"""What visitors write, checked before anyone sees it."""
