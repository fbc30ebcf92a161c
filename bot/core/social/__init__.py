"""Between people: invitations and other offers, blocks and reactions."""
