## Friends

button-friends = 👥 Friends
button-friends-asking = 👥 Friends · 📨{ $count }
command-friends = Friends: who is free to play
friends-title = 👥 <b>Friends</b>
friends-none = The people you play with will be listed here, so that you can add them as friends and invite them again.
friends-how = Add someone you have played. Once they agree, each of you sees when the other is free. Tap a name for the profile.
friends-help = Tap a name for the profile. Only friends see that you are free.
friends-mark-asking = wants to be your friend
friends-mark-free = free: here within the last 3 minutes
friends-mark-playing = in a game
friends-mark-away = away
friends-mark-asked = has your request
friends-mark-played = a recent opponent
friend-accepted = 🤝 { $name } has accepted your request. You are friends now.
button-friends-refresh = 🔄 Refresh
button-friend-ask = ➕ Add friend
button-friend-accept = 🤝 Accept
button-friend-decline = Decline
button-friend-withdraw = Withdraw
button-friend-asking = 🤝 Accept as a friend: { $name }
button-unblock = 🔓 Unblock
toast-now-asked = Your request is in their list of friends.
toast-now-friend = You are friends now.

## Profiles

profile-free = Your friend, free to play
profile-playing = Your friend, in a game
profile-away = Your friend, away
profile-asked = ⏳ Has your friend request
profile-asking = 📨 Wants to be your friend
profile-blocked = 🚫 Blocked by you
profile-score = ⚔️ Your score: <b>{ $won } : { $lost }</b> in { $games } { $games ->
        [one] game
       *[other] games
    }
profile-together = 🤝 As partners: { $won } won of { $games }
profile-not-played = You have not played each other yet.
profile-graph = 📈 <b>{ $name }</b>: the rating, game by game
profile-question-remove = Remove { $name } from your friends? Neither of you will see when the other is free. They get no message.
profile-question-block = Block { $name }? You will no longer be friends, and they cannot invite you or be matched with you. They get no message.
button-profile-graph = 📈 Rating graph
button-profile-remove = Remove friend
button-profile-block = 🚫 Block
graph-title = Rating
graph-curve = { $variant } · { $games } { $games ->
        [one] game
       *[other] games
    }

## Refusals

refused-no-such-profile = This profile does not exist, or has been erased.
refused-no-graph = There is no rating to draw yet.
refused-friend-not-played = You can add someone as a friend once you have finished a game together.
refused-friend-blocked = You have blocked this player. Unblock them first.
refused-friend-request-gone = This request has been withdrawn, or has expired.
refused-friend-requests-off = This player is not taking friend requests.
refused-friend-list-full = This player’s list of friends is full.
refused-friend-limit = You can have at most { $limit } friends. Remove someone first.
refused-friend-request-limit = You can send { $limit } friend requests a day. Try again tomorrow.
refused-friend-asked-lately =
    You have asked this player lately. You can ask again in { $days } { $days ->
        [one] day
       *[other] days
    }.

## On the web

web-friend-requests = Friend requests
web-friend-requests-sent = Your requests
web-friend-requests-count =
    { $count } { $count ->
        [one] request waits
       *[other] requests wait
    } for your answer
web-my-friends = Your friends
web-friends-note = Free means here within the last 3 minutes, and in no game with a clock. Only friends see it.
web-friends-how = Add someone you have played. Once they agree, each of you sees when the other is free.
web-friend-free = free to play
web-friend-playing = in a game
web-friend-away = away
web-friend-ask = Add friend
web-friend-accept = Accept
web-friend-decline = Decline
web-friend-withdraw = Withdraw
web-friend-remove = Remove friend
web-friend-remove-warning = Neither of you will see when the other is free, until you both agree again.
web-friend-block = Block
web-friend-block-warning = They cannot be your friend, invite you or be matched with you. They get no message.
web-friend-asked = { $name } wants to be your friend. Answer under Friends.
web-friend-accepted = { $name } has accepted your request. You are friends now.
web-relation-friend = Your friend
web-relation-asked = Has your friend request
web-relation-asking = Wants to be your friend
web-relation-blocked = Blocked by you
web-open-profile = Profile: { $name }
web-your-score = Your score
web-score-games =
    in { $games } { $games ->
        [one] game
       *[other] games
    }
web-score-together = As partners: { $won } won of { $games }
web-not-played = You have not played each other yet.
web-seat-rating = rating { $rating }
web-graph = Rating over the last games: from { $first } to { $last }
web-ask-name-title = What is your name?
web-ask-name = The others at the table will see it. You can change it in your profile.
web-ask-name-go = Continue
web-ask-name-skip = Stay { $name }

## A link's preview

preview-lobby = { $name } invites you to a game of Durak
preview-playing = A game of Durak: { $names }
preview-finished = A finished game of Durak: { $names }
preview-seats = { $taken } of { $seats } seats taken
preview-join = Play in your browser, with no sign-up.
preview-watch = Watch in your browser.
