### Why something did not work. A feature's own refusals are in its file.
### A refusal may be shown as a toast, so it has no markup and at most 200 characters.

## Failures

failed = Sorry, that did not work, and nothing has changed. Please try again.
failed-storage = I cannot save anything just now, so that did not count. Your game is safe; please try again shortly.
refused-busy = The server is very busy, so a new game cannot start just now. Games in progress go on. Please try again in a minute.
failed-unreadable = Sorry, this game’s record is damaged, so it cannot go on.

## Requests from a chat

refused-old-button = That button no longer works.
refused-too-fast = Not so fast! Please wait a moment.
refused-private-only = That works in a private chat with me.
refused-not-your-question = That question is for someone else.
refused-double-tap = That looked like a double tap, so I counted only the first.

## Requests to the web API

refused-foreign-origin = This request came from another site. If this site is yours, set PUBLIC_URL to its address.
refused-malformed = The request cannot be read: check “{ $field }”.
refused-too-large = The request is too large. The limit in bytes is { $limit }.
refused-too-slow = The request did not arrive in time.
refused-too-many-guests = Too many new guests have come just now. Please try again in a minute.
refused-too-many-sockets = Too many pages of this site are open. Please close some.
