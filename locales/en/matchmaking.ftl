## The quick match

search-title = 🔎 <b>Looking for an opponent</b> · { $variant }
search-waited = Waiting: { $time }
search-hint = Your cards will come here as soon as I find someone.
search-offer = Nobody yet. I am still looking, or you can play the computer now.
search-stopped = The search is stopped.
search-nobody = Nobody came, so I have stopped looking. Try again, play the computer, or create a table for others to find.
button-stop-search = Cancel
button-search-again = ⚡ Search again

## Refusals

refused-already-playing = You are already in a quick match. Finish it first.
refused-not-searching = This search is over.
refused-queue-closed = Your time ran out in three games in a day before you made a move. Play now opens again in { $minutes } min.

## On the web

web-searching = Looking for an opponent
web-search-about = The game starts as soon as someone is found.
web-search-offer = Nobody yet. Keep waiting, or play the computer.
web-search-over = The search has stopped.
web-search-again = Search again
