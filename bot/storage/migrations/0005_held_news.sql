-- News of a tournament that waits until its player has finished the hand on their screen.
CREATE TABLE held_news (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (player_id, tournament_id)
) WITHOUT ROWID;
CREATE INDEX held_news_by_tournament ON held_news (tournament_id);
