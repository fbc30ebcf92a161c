-- People on the web. Session tokens and link codes are stored only as SHA-256 digests.

CREATE TABLE web_sessions (
    digest TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- 'browser' or 'telegram'.
    kind TEXT NOT NULL,
    expires_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX web_sessions_by_player ON web_sessions (player_id, expires_at);
CREATE INDEX web_sessions_by_expiry ON web_sessions (expires_at);

CREATE TABLE web_preferences (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- A JSON object that only the web client reads.
    body TEXT NOT NULL
);

-- A guest's wish to become one player with a Telegram account.
CREATE TABLE web_links (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    digest TEXT NOT NULL UNIQUE,
    number INTEGER NOT NULL,
    expires_at REAL NOT NULL
);
