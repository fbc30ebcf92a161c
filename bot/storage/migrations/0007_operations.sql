-- Of a player's seats that no longer exist, the one that ended first. It outlives its table.
CREATE TABLE former_seats (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    table_id INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    outcome TEXT NOT NULL
);
