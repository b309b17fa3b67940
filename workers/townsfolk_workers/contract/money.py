"""Sums of money in words."""


def in_dollars(amount: float) -> str:
    """A day on a cheap model costs cents, and a call far less."""
    return f"${amount:,.2f}" if amount >= 0.1 or not amount else f"${amount:.4f}"
