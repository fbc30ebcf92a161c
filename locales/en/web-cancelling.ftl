web-closed-by-admin = An admin of the group has ended this game. It counts for nobody.
web-closed-by-named-admin = { $name }, an admin of the group, has ended this game. It counts for nobody.
