-- Play outside groups.

ALTER TABLE players ADD COLUMN display_name TEXT;
-- JSON, with only the choices that differ from the defaults.
ALTER TABLE players ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}';

ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'group';
ALTER TABLE tables ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN deal_hash TEXT;

ALTER TABLE games ADD COLUMN salt TEXT NOT NULL DEFAULT '';

-- An erased player has no name and no way in, and is kept for the games of others.
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN starting INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN seen_at REAL;
ALTER TABLE seats ADD COLUMN left_as INTEGER NOT NULL DEFAULT 0;

CREATE INDEX tables_public ON tables (status) WHERE public AND wake_at IS NOT NULL;
CREATE INDEX bans_by_player ON bans (player_id);

-- The quick match queue.
CREATE TABLE tickets (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    variant TEXT NOT NULL,
    points INTEGER NOT NULL,
    joined_at REAL NOT NULL,
    patience REAL NOT NULL,
    seen_at REAL NOT NULL,
    wake_at REAL NOT NULL,
    note TEXT NOT NULL
);

CREATE TABLE blocks (
    player_id INTEGER NOT NULL REFERENCES players,
    other_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player_id, other_id)
) WITHOUT ROWID;
CREATE INDEX blocks_by_other ON blocks (other_id);

CREATE TABLE invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender_id INTEGER NOT NULL REFERENCES players,
    recipient_id INTEGER NOT NULL REFERENCES players,
    sent_at REAL NOT NULL,
    answer TEXT
);
CREATE INDEX invitations_by_table ON invitations (table_id);
CREATE INDEX invitations_by_sender ON invitations (sender_id);
CREATE INDEX invitations_by_recipient ON invitations (recipient_id);

-- The last result that ratings and groups' scores have taken in.
CREATE TABLE last_counted (result_id INTEGER NOT NULL);
INSERT INTO last_counted VALUES (0);

CREATE TABLE ratings (
    player_id INTEGER NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player_id, variant)
) WITHOUT ROWID;
CREATE INDEX ratings_by_points ON ratings (variant, points DESC, player_id);

-- How much of a player's mu has come from one opponent.
CREATE TABLE rating_gains (
    player_id INTEGER NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    opponent_id INTEGER NOT NULL REFERENCES players,
    gain REAL NOT NULL,
    PRIMARY KEY (player_id, variant, opponent_id)
) WITHOUT ROWID;
CREATE INDEX rating_gains_by_opponent ON rating_gains (opponent_id);

CREATE TABLE rating_changes (
    player_id INTEGER NOT NULL REFERENCES players,
    table_id INTEGER NOT NULL,
    was INTEGER NOT NULL,
    became INTEGER NOT NULL,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;

CREATE TABLE group_scores (
    group_id INTEGER NOT NULL REFERENCES groups,
    player_id INTEGER NOT NULL REFERENCES players,
    games INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (group_id, player_id)
) WITHOUT ROWID;
CREATE INDEX group_scores_by_player ON group_scores (player_id);
