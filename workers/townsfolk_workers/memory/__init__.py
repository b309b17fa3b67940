"""What a resident remembers: the fold of the mind log, and the ranking of its memories."""
