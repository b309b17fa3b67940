"""Tracing a claim through a run, with no language model.

`exposures` lists what each resident heard, said and stored. `statements` and `stances` read those texts,
`topics` and `retellings` decide which of them tell the claim, and `trails` counts who met it.
"""
