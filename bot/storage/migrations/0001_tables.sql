-- Times are seconds since the Unix epoch. Cards and moves are spelled as in a record.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    client_language TEXT NOT NULL,
    chosen_language TEXT,
    computer TEXT UNIQUE
);

CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    turn_seconds INTEGER,
    admins_open_tables INTEGER NOT NULL DEFAULT 0,
    last_setup TEXT,
    clock_chosen INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE bans (
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (group_id, player_id)
) WITHOUT ROWID;

-- AUTOINCREMENT: a pruned table's id must not come back, since old buttons still name it.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    setup TEXT NOT NULL,
    host_id INTEGER NOT NULL REFERENCES players,
    group_id INTEGER REFERENCES groups,
    topic INTEGER,
    opened_at REAL NOT NULL,
    active_at REAL NOT NULL,
    version INTEGER NOT NULL,
    circle TEXT NOT NULL,
    held_until REAL,
    rematch_id INTEGER REFERENCES tables ON DELETE SET NULL,
    -- Set exactly while the table is live.
    wake_at REAL
);
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_live_by_group ON tables (group_id) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_by_rematch ON tables (rematch_id) WHERE rematch_id IS NOT NULL;
CREATE INDEX tables_given_up ON tables (active_at)
    WHERE status IN ('cancelled', 'deserted', 'expired');

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    computer TEXT,
    held INTEGER NOT NULL,
    turn INTEGER,
    seconds INTEGER NOT NULL,
    deadline REAL,
    reminded INTEGER NOT NULL,
    timeouts INTEGER NOT NULL,
    left_at INTEGER,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id, table_id);

CREATE TABLE games (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    rules TEXT NOT NULL,
    deck TEXT NOT NULL,
    -- Throw-ins that wait or were given back; they are not part of the record.
    throw_ins TEXT NOT NULL
);

-- Append-only.
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    cause TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- `id` rises in the order in which games end, so a reader can consume each result once.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables,
    group_id INTEGER REFERENCES groups,
    variant TEXT NOT NULL,
    finished_at REAL NOT NULL,
    -- The first table of the group's evening.
    evening INTEGER NOT NULL
);
CREATE INDEX results_by_group ON results (group_id, id);
CREATE INDEX results_by_evening ON results (evening);

CREATE TABLE placings (
    table_id INTEGER NOT NULL REFERENCES results (table_id),
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX placings_by_player ON placings (player_id, table_id);

CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    player_id INTEGER UNIQUE REFERENCES players,
    group_id INTEGER UNIQUE REFERENCES groups,
    open INTEGER NOT NULL,
    -- The chat's id before the group became a supergroup.
    former_id INTEGER UNIQUE,
    CHECK ((player_id IS NULL) != (group_id IS NULL))
);

CREATE TABLE screens (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    chat_id INTEGER NOT NULL REFERENCES chats ON UPDATE CASCADE ON DELETE CASCADE,
    message_id INTEGER,
    reposts INTEGER NOT NULL,
    stale INTEGER NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (table_id, chat_id)
) WITHOUT ROWID;
CREATE INDEX screens_by_chat ON screens (chat_id);

-- `body` is NULL once a letter is sent or an update is done.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    body TEXT,
    once TEXT,
    written_at REAL NOT NULL,
    UNIQUE (chat_id, once)
);

-- The messages that letters keep up to date under a name.
CREATE TABLE slots (
    chat_id INTEGER NOT NULL REFERENCES chats ON UPDATE CASCADE ON DELETE CASCADE,
    name TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    written_at REAL NOT NULL,
    PRIMARY KEY (chat_id, name)
) WITHOUT ROWID;

CREATE TABLE inbox (
    position INTEGER PRIMARY KEY,
    update_id INTEGER NOT NULL UNIQUE,
    body TEXT,
    received_at REAL NOT NULL
);
CREATE INDEX inbox_pending ON inbox (position) WHERE body IS NOT NULL;

CREATE TABLE probe (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    count INTEGER NOT NULL
);
