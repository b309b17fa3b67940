"""What can be made out from words alone, by rule: times, places, invitations, claims and news."""
