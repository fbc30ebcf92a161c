## In the chat

command-puzzle = The day’s puzzle
button-puzzle = 🧩 Puzzle
button-puzzles = More puzzles ›
button-next-puzzle = Next ›
button-puzzle-retry = ↩️ Try again
button-puzzle-solution = 🏳️ Solution
button-puzzle-give-up = 🏳️ Solution
button-puzzle-resume = Keep trying
button-share-result = 📤 Share the result
button-solve-daily = 🧩 Solve the day’s puzzle
button-missed-win = 🧩 Find the win at move { $number }
puzzle-title-daily = 🧩 <b>The day’s puzzle</b> · { $date }
puzzle-title-endless = 🧩 <b>Puzzle</b>
puzzle-title-review = 🧩 <b>The win that you missed at table { $table }</b>
puzzle-task = <b>Your move. Win against any defence.</b>
puzzle-task-group = <b>Your move, and only one wins.</b> Solve it in the private chat, so as not to spoil it for others.
puzzle-right = ✅ <b>Right.</b> Play on to the win.
puzzle-draws = ❌ <b>That lets the win go.</b> Your opponent holds a draw:
puzzle-loses = ❌ <b>That loses.</b> Your opponent wins like this:
puzzle-own-rating = your rating { $rating }
puzzle-ends-lost = Your opponent is out, and you are the durak.
puzzle-ends-drawn = It is a draw.
puzzle-solved = 🎉 <b>{ $tries ->
        [1] Solved at the first try!
       *[other] Solved in { $tries } tries.
    }</b>
puzzle-give-up = <b>Show the solution?</b>
puzzle-shown = <b>The solution:</b>
puzzle-rating = Puzzle rating: <b>{ $rating }</b> ({ $gain })
puzzle-next-day = A new puzzle comes { $when }.
puzzle-newer = A new puzzle is out: /puzzle
puzzle-post-offer = <i>An admin can have it posted here every day: /settings</i>

## The result to share: plain text

puzzle-share-title = 🧩 Durak, the puzzle of { $date }
puzzle-share-tries = { $tries ->
        [0] not solved
        [1] at the first try
       *[other] in { $tries } tries
    }

## Refusals

refused-no-such-puzzle = That puzzle cannot be opened. Open the day’s puzzle from the menu.
refused-no-more-puzzles = You have been through every puzzle. There is still a new one each day.
refused-no-forced-win = The computer finds no forced win for you in that position.
refused-puzzle-changed = This puzzle has moved on. Here is where it stands now.
refused-puzzle-resign = A puzzle cannot be resigned. Make a move, and after a miss you can see the solution.
refused-move-too-deep = The computer cannot work that move out to the end. Try another: this one has not counted.
refused-solution-too-deep = The computer cannot work this position out to the end.

## In the chat and on the web

web-puzzle-easy = easy
web-puzzle-moderate = moderate
web-puzzle-hard = hard
web-puzzle-streak = { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
web-puzzle-best-streak = best { $count }

## On the web

web-puzzle = Puzzle
web-puzzle-about = A new ending every day
web-puzzle-title = { $kind ->
        [daily] The day’s puzzle
        [review] A missed win
       *[endless] Puzzle
    }
web-puzzle-task = Win against any defence.
web-puzzle-right = Right!
web-puzzle-draws = That lets the win go: your opponent holds a draw
web-puzzle-loses = That loses: see how your opponent wins
web-puzzle-solved = { $tries ->
        [1] Solved at the first try!
       *[other] Solved in { $tries } tries
    }
web-puzzle-shown = The solution
web-puzzle-start = The puzzle’s position
web-puzzle-retry = Try again
web-puzzle-solution = Show the solution
web-puzzle-solution-ends = The puzzle will count as not solved.
web-puzzle-solution-ends-streak = The puzzle will count as not solved, and your streak will end.
web-puzzle-next = Next
web-puzzle-more = More puzzles
web-puzzle-rating = Puzzle rating
web-puzzle-share = Share
web-puzzle-next-day = A new puzzle in { $hours } h
web-puzzle-from-game = Find the win
web-puzzle-copied = The result is copied.
