"""Talk by rule: what to bring up, which move to make, and the first words of each line."""
