-- Of a player's seats that no longer exist, the one that ended first. It outlives its table.
CREATE TABLE former_seats (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    table_id INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    outcome TEXT NOT NULL
);

-- An operator has reset the name, so `name` is not shown.
ALTER TABLE players ADD COLUMN name_hidden INTEGER NOT NULL DEFAULT 0;

-- AUTOINCREMENT, here and below: a pruned row's id must not come back, since buttons name it.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter_id INTEGER NOT NULL REFERENCES players,
    player_id INTEGER NOT NULL REFERENCES players,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL,
    reason TEXT NOT NULL,
    name TEXT NOT NULL,
    made_at REAL NOT NULL,
    closed_at REAL
);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_table ON reports (table_id);

-- `made_by` and `lifted_by` are operators' Telegram ids.
CREATE TABLE sanctions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    made_by INTEGER NOT NULL,
    made_at REAL NOT NULL,
    name TEXT NOT NULL,
    lifted_by INTEGER,
    lifted_at REAL,
    told INTEGER NOT NULL,
    -- The Telegram id of a player who has erased their data, until they return or it is lifted.
    user_id INTEGER
);
CREATE INDEX sanctions_by_player ON sanctions (player_id);
CREATE INDEX sanctions_by_user ON sanctions (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author_id INTEGER NOT NULL REFERENCES players,
    -- JSON: plain text by language, and under '' for every other language.
    texts TEXT NOT NULL,
    dated_at REAL NOT NULL,
    status TEXT NOT NULL,
    total INTEGER NOT NULL,
    sent INTEGER NOT NULL,
    unconfirmed INTEGER NOT NULL,
    -- Telegram ids of operators.
    sent_by INTEGER,
    stopped_by INTEGER,
    stopped_at REAL
);
CREATE UNIQUE INDEX announcements_sending ON announcements (status) WHERE status = 'sending';

-- Who still waits for the one announcement that is going out.
CREATE TABLE announcement_queue (
    player_id INTEGER PRIMARY KEY REFERENCES players
);
