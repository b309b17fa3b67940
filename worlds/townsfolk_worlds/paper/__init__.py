"""Folders of Generative Agents (Park et al. 2023) and of ALICE."""
