refused-double-tap = That looked like a double tap, so I counted only the first.
cancel-game-question = <b>End this game for everyone?</b> It will have no result, and cannot be resumed.
button-cancel-game-yes = Yes, end it
button-cancel-game-no = No, let it go on
closed-by-admin = An admin of the group has ended this game. It counts for nobody.
closed-by-named-admin = { $name }, an admin of the group, has ended this game. It counts for nobody.
