"""The model words an errand, referees an attempt, fills in a ballot and follows a goal."""
