"""The stages of Park et al. 2023. Each asks its policy for judgements, and lets the faculties join in."""
