"""New worlds: from the starter, from a simulation of the paper's, or from a seed."""
