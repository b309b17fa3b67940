"""People from elsewhere: character cards, spreadsheets and other systems' agents, made into residents."""
