-- Play outside groups.

ALTER TABLE players ADD COLUMN display_name TEXT;
-- JSON, with only the choices that differ from the defaults.
ALTER TABLE players ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}';

ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'group';
ALTER TABLE tables ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN deal_hash TEXT;

ALTER TABLE games ADD COLUMN salt TEXT NOT NULL DEFAULT '';
