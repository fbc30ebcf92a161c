"""Tables before the deal: lobbies, options, rematches and the lists of tables."""
