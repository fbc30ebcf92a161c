-- Tournaments. `plan` is JSON; a NULL `group_id` means a public one.

CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    plan TEXT NOT NULL,
    cron TEXT NOT NULL,
    zone TEXT NOT NULL,
    group_id INTEGER REFERENCES groups,
    topic INTEGER
);
CREATE INDEX series_by_group ON series (group_id);

CREATE TABLE subscriptions (
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (series_id, player_id)
) WITHOUT ROWID;
CREATE INDEX subscriptions_by_player ON subscriptions (player_id);

-- AUTOINCREMENT: a pruned tournament's id must not come back, since old buttons still name it.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    plan TEXT NOT NULL,
    opened_at REAL NOT NULL,
    starts_at REAL NOT NULL,
    stage TEXT NOT NULL,
    group_id INTEGER REFERENCES groups,
    topic INTEGER,
    host_id INTEGER REFERENCES players,
    series_id INTEGER REFERENCES series ON DELETE SET NULL,
    reminded INTEGER NOT NULL,
    time_is_up INTEGER NOT NULL,
    -- NULL exactly while the tournament is live.
    ended_at REAL,
    reason TEXT,
    -- Rises with every change, also of its entrants and pairings.
    version INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_group ON tournaments (group_id, ended_at);
CREATE INDEX tournaments_by_stage ON tournaments (stage, ended_at);
CREATE INDEX tournaments_by_series ON tournaments (series_id) WHERE series_id IS NOT NULL;
CREATE INDEX tournaments_by_host ON tournaments (host_id) WHERE host_id IS NOT NULL;

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 1; once the tournament runs, the seed.
    number INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    part TEXT NOT NULL,
    absent INTEGER NOT NULL,
    free_at REAL NOT NULL,
    trophy INTEGER,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player_id);

-- `seats` and `losers` are entrants' numbers, with spaces between them.
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    seats TEXT NOT NULL,
    deal_at REAL NOT NULL,
    table_id INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
    -- NULL until the game is decided.
    losers TEXT,
    forfeit INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
