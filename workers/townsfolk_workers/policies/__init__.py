"""Who answers a stage's questions: `model` with prompts, or `rules` with embeddings and patterns."""
