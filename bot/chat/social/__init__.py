"""Between people: invitations, blocks and reactions."""
