"""To and from `master_movement.json`, the replay format of the paper's code and of ALICE."""
