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
