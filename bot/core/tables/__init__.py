"""Tables before the deal: lobbies, options, consent, rematches and the lists of tables."""
