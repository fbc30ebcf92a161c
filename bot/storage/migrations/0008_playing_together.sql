-- Teams and matches, play inside groups, puzzles and friends.

-- 0 is a forum's General topic.
ALTER TABLE groups ADD COLUMN only_topic INTEGER;
ALTER TABLE groups ADD COLUMN silent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE groups ADD COLUMN tidy INTEGER NOT NULL DEFAULT 0;
ALTER TABLE groups ADD COLUMN result_pictures INTEGER NOT NULL DEFAULT 1;
ALTER TABLE groups ADD COLUMN tables_return INTEGER NOT NULL DEFAULT 1;
ALTER TABLE groups ADD COLUMN bot_is_admin INTEGER NOT NULL DEFAULT 0;

-- A message's id holds only in its chat, so these rows do not follow a group to a supergroup.
CREATE TABLE clutter (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    used_at REAL NOT NULL,
    is_command INTEGER NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;

CREATE TABLE group_subscriptions (
    group_id INTEGER NOT NULL REFERENCES groups,
    player_id INTEGER NOT NULL REFERENCES players,
    told_at TEXT NOT NULL,
    PRIMARY KEY (group_id, player_id)
) WITHOUT ROWID;
CREATE INDEX group_subscriptions_by_player ON group_subscriptions (player_id);

CREATE TABLE quiet_hours (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    zone TEXT NOT NULL,
    first INTEGER NOT NULL,
    until INTEGER NOT NULL
);

-- Teams. A side is 'red' or 'blue'; an invitation has one if it asks for a partner.
ALTER TABLE seats ADD COLUMN side TEXT;
ALTER TABLE seats ADD COLUMN wants_swap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE invitations ADD COLUMN side TEXT;
ALTER TABLE placings ADD COLUMN side TEXT;
-- The seat whose side has lost. Team ratings are rows of `ratings` under the variant 'teams'.
ALTER TABLE results ADD COLUMN side_durak INTEGER;

-- Games that were stored earlier keep none.
ALTER TABLE placings ADD COLUMN epaulettes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX placings_with_epaulettes ON placings (player_id, epaulettes) WHERE epaulettes > 0;

-- The running score of the evening and of a match before this game, by seat.
ALTER TABLE tables ADD COLUMN score TEXT NOT NULL DEFAULT '{}';
ALTER TABLE groups ADD COLUMN own_setup TEXT;

-- A player's screen that shows inside a group, as an ephemeral message.
ALTER TABLE screens ADD COLUMN shown_in INTEGER;
ALTER TABLE screens ADD COLUMN ephemeral_id INTEGER;

-- Who is next at a table, and whom its host has removed: players' ids, parted by spaces.
ALTER TABLE tables ADD COLUMN queue TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN removed TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN durak_leaves INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_with_queue ON tables (id) WHERE queue != '' OR removed != '';

-- Friends and profiles. The key is the secret in a profile's link; computers and the erased have none.
ALTER TABLE players ADD COLUMN profile_key TEXT;
UPDATE players SET profile_key = lower(hex(randomblob(8))) WHERE computer IS NULL AND NOT erased;
CREATE UNIQUE INDEX players_by_profile_key ON players (profile_key);

CREATE TABLE friends (
    player_id INTEGER NOT NULL REFERENCES players,
    friend_id INTEGER NOT NULL REFERENCES players,
    since REAL NOT NULL,
    PRIMARY KEY (player_id, friend_id)
) WITHOUT ROWID;
CREATE INDEX friends_by_friend ON friends (friend_id);

-- One that no longer waits stays a while, for the limits on asking.
CREATE TABLE friend_requests (
    sender_id INTEGER NOT NULL REFERENCES players,
    recipient_id INTEGER NOT NULL REFERENCES players,
    sent_at REAL NOT NULL,
    waiting INTEGER NOT NULL,
    declined_at REAL,
    PRIMARY KEY (sender_id, recipient_id)
) WITHOUT ROWID;
CREATE INDEX friend_requests_by_recipient ON friend_requests (recipient_id);

-- What each game adds to `tallies`. Someone who left a drawn team game has lost all the same.
CREATE VIEW game_tallies AS
SELECT mine.table_id, player_id, iif(side IS NULL, variant, 'teams') AS pool,
    EXISTS (SELECT 1 FROM seats WHERE table_id = mine.table_id AND computer NOT NULL) AS mixed,
    lost,
    NOT lost AND side_durak IS NULL AND NOT EXISTS (SELECT 1 FROM placings
        WHERE table_id = mine.table_id AND lost AND side IS NULL) AS drawn,
    NOT lost AND EXISTS (SELECT 1 FROM seats
        WHERE table_id = mine.table_id AND number = mine.seat AND left_at NOT NULL) AS gone,
    epaulettes
FROM placings AS mine CROSS JOIN results USING (table_id)
CROSS JOIN players ON players.id = player_id AND players.computer IS NULL AND NOT erased;

CREATE TABLE tallies (
    player_id INTEGER NOT NULL REFERENCES players,
    pool TEXT NOT NULL,
    -- A computer had a seat.
    mixed INTEGER NOT NULL,
    games INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    gone INTEGER NOT NULL,
    epaulettes INTEGER NOT NULL,
    PRIMARY KEY (player_id, pool, mixed)
) WITHOUT ROWID;
INSERT INTO tallies
SELECT player_id, pool, mixed, count(*), sum(lost), sum(drawn), sum(gone), sum(epaulettes)
FROM game_tallies GROUP BY 1, 2, 3;

-- What each game adds to `head_to_head`. Without teams the better place wins.
CREATE VIEW game_pairs AS
SELECT mine.table_id, mine.player_id, theirs.player_id AS other_id,
    coalesce(mine.side = theirs.side, 0) AS partners,
    iif(mine.side IS NULL, mine.place < theirs.place,
        mine.side != theirs.side AND theirs.lost > mine.lost) AS won,
    iif(mine.side IS NULL, mine.place > theirs.place,
        mine.side != theirs.side AND theirs.lost < mine.lost) AS lost,
    side_durak IS NOT NULL AND mine.side = theirs.side AND NOT mine.lost AND NOT theirs.lost
        AS won_together
FROM placings AS mine CROSS JOIN results USING (table_id)
CROSS JOIN placings AS theirs ON theirs.table_id = mine.table_id AND theirs.seat != mine.seat
WHERE NOT EXISTS (SELECT 1 FROM players
    WHERE id IN (mine.player_id, theirs.player_id) AND (erased OR computer IS NOT NULL));

CREATE TABLE head_to_head (
    player_id INTEGER NOT NULL REFERENCES players,
    other_id INTEGER NOT NULL REFERENCES players,
    games INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    together INTEGER NOT NULL,
    won_together INTEGER NOT NULL,
    last_table INTEGER NOT NULL,
    PRIMARY KEY (player_id, other_id)
) WITHOUT ROWID;
INSERT INTO head_to_head SELECT player_id, other_id, sum(NOT partners), sum(won), sum(lost),
    sum(partners), sum(won_together), max(table_id)
FROM game_pairs GROUP BY 1, 2;

-- A rating after each of its last 100 games, which `game` numbers from its first.
CREATE TABLE rating_history (
    player_id INTEGER NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    game INTEGER NOT NULL,
    points INTEGER NOT NULL,
    rated_at REAL NOT NULL,
    PRIMARY KEY (player_id, variant, game)
) WITHOUT ROWID;
INSERT INTO rating_history SELECT player_id, variant, games - later, became, finished_at FROM (
    SELECT player_id, variant, games, became, finished_at,
        row_number() OVER (PARTITION BY player_id, variant ORDER BY results.id DESC) - 1 AS later
    FROM rating_changes JOIN results USING (table_id) JOIN ratings USING (player_id, variant)
) WHERE later < min(games, 100);

-- With `games` in it, a rank is counted from the index alone.
DROP INDEX ratings_by_points;
CREATE INDEX ratings_by_points ON ratings (variant, points DESC, player_id, games);
CREATE INDEX entrants_with_trophies ON entrants (player_id, trophy) WHERE trophy;

-- The boards of a week and of a month. A `group_id` of 0 is everyone's board.
CREATE TABLE period_scores (
    period TEXT NOT NULL,
    ends_at INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    epaulettes INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    -- JSON: pairs of an opponent's id and the points taken from them, less those given.
    balances TEXT NOT NULL,
    PRIMARY KEY (player_id, period, ends_at, group_id)
) WITHOUT ROWID;
CREATE INDEX period_scores_by_points
    ON period_scores (ends_at, period, group_id, points DESC, games DESC, player_id);

-- The last result that those boards have taken in. Stored games count from 31 days before the last.
CREATE TABLE boards_counted (result_id INTEGER NOT NULL);
INSERT INTO boards_counted SELECT coalesce(min(id) - 1, 0) FROM results
    WHERE finished_at >= (SELECT max(finished_at) FROM results) - 31 * 86400;

ALTER TABLE groups ADD COLUMN zone TEXT;
CREATE TABLE group_posts (
    group_id INTEGER NOT NULL REFERENCES groups,
    kind TEXT NOT NULL,
    topic INTEGER,
    due_at REAL,
    last_at REAL NOT NULL,
    PRIMARY KEY (group_id, kind)
) WITHOUT ROWID;
CREATE INDEX group_posts_by_time ON group_posts (kind, due_at) WHERE due_at IS NOT NULL;

-- A search that was stored earlier has no wish, and stays one for its variant and two seats.
ALTER TABLE tickets ADD COLUMN wish TEXT;
ALTER TABLE tickets ADD COLUMN ratings TEXT NOT NULL DEFAULT '';
ALTER TABLE tickets ADD COLUMN in_background INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tickets ADD COLUMN question TEXT;
ALTER TABLE tickets ADD COLUMN awaits_answer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN by_search INTEGER NOT NULL DEFAULT 0;

CREATE TABLE search_alerts (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    wish TEXT NOT NULL,
    until REAL NOT NULL,
    found TEXT
);

-- Ratings and streaks of puzzles are counted from these. Buttons carry the id, so none is reused.
CREATE TABLE puzzle_attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    puzzle_rating INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER,
    move_index INTEGER,
    stage TEXT NOT NULL,
    line TEXT NOT NULL,
    sequel TEXT NOT NULL,
    version INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    decided_at REAL,
    solved_at REAL,
    draft TEXT NOT NULL,
    UNIQUE (player_id, kind, day, puzzle_id)
);

CREATE TABLE lessons_done (
    player_id INTEGER NOT NULL REFERENCES players,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player_id, lesson)
) WITHOUT ROWID;

-- Whether the seat's table is a lobby or a running game, so that those are found without a history.
ALTER TABLE seats ADD COLUMN live INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET live = 1 WHERE table_id IN (SELECT id FROM tables WHERE wake_at IS NOT NULL);
CREATE INDEX seats_live ON seats (player_id) WHERE live;
CREATE TRIGGER seats_follow_status AFTER UPDATE OF status ON tables BEGIN
    UPDATE seats SET live = new.wake_at IS NOT NULL WHERE table_id = new.id;
END;

-- All that the public lists choose by, such as 'lobby simple 2 1 0': the status, the variant, the
-- seats, whether there is a clock and whether it is a group's. NULL for a table that is in no list.
ALTER TABLE tables ADD COLUMN listed_as TEXT;
DROP INDEX tables_public;
CREATE INDEX tables_listed ON tables (listed_as) WHERE listed_as IS NOT NULL;
CREATE INDEX tables_listed_with_removed ON tables (id) WHERE listed_as IS NOT NULL AND removed != '';

CREATE TABLE listed_counts (listed_as TEXT PRIMARY KEY, tables INTEGER NOT NULL) WITHOUT ROWID;
CREATE TRIGGER count_new_table AFTER INSERT ON tables WHEN new.listed_as IS NOT NULL BEGIN
    INSERT INTO listed_counts VALUES (new.listed_as, 1) ON CONFLICT DO UPDATE SET tables = tables + 1;
END;
CREATE TRIGGER count_changed_table AFTER UPDATE OF listed_as ON tables BEGIN
    UPDATE listed_counts SET tables = tables - 1 WHERE listed_as = old.listed_as;
    INSERT INTO listed_counts SELECT new.listed_as, 1 WHERE new.listed_as IS NOT NULL
        ON CONFLICT DO UPDATE SET tables = tables + 1;
END;
CREATE TRIGGER count_deleted_table AFTER DELETE ON tables WHEN old.listed_as IS NOT NULL BEGIN
    UPDATE listed_counts SET tables = tables - 1 WHERE listed_as = old.listed_as;
END;

-- CASE, because a setup that is not JSON would fail the upgrade.
UPDATE tables SET listed_as = CASE WHEN json_valid(setup) THEN (
    SELECT status || ' ' || json_extract(setup, '$.rules.variant')
        || ' ' || json_extract(setup, '$.rules.players')
        || ' ' || (json_extract(setup, '$.turn_seconds') > 0) || ' ' || (group_id IS NOT NULL)
    WHERE status = 'playing'
        OR json_extract(setup, '$.rules.players') > (SELECT count(*) FROM seats WHERE table_id = id)
) END WHERE public AND wake_at IS NOT NULL;

-- Who is looking at a tournament's details.
CREATE INDEX slots_by_name ON slots (name);
