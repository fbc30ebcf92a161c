## What the site refuses

refused-signed-out = This session has ended. Please reload the page.
refused-init-data-forged = Telegram did not confirm who you are. Please open the game from the bot again.
refused-init-data-stale = This window has been open for too long. Please close it and open the game from the bot again.
refused-no-telegram = This site runs without a Telegram bot. Open its address in a browser instead.
refused-foreign-origin = This request came from another site. If this site is yours, set PUBLIC_URL to its address.
refused-malformed = The request cannot be read: check “{ $field }”.
refused-too-large = The request is too large. The limit in bytes is { $limit }.
refused-too-slow = The request did not arrive in time.
refused-too-many-guests = Too many new guests have come just now. Please try again in a minute.
refused-too-many-sockets = Too many pages of this site are open. Please close some.
refused-not-your-seat = That is not your seat.
refused-already-linked = You are already linked to Telegram.
refused-guest-sign-out = A guest has no way to sign in again. Link to Telegram first, or erase your data.
refused-link-expired = That link has been used or has expired. Get a new one in your browser.
refused-unknown-tournament = There is no such tournament.
refused-guest-in-group = This is a Telegram group’s tournament. To enter it, link to Telegram in your profile.
