-- The admin who cancelled a running game. An id, so that erasing the player erases the name.
ALTER TABLE tables ADD COLUMN cancelled_by INTEGER REFERENCES players ON DELETE SET NULL;
CREATE INDEX tables_by_canceller ON tables (cancelled_by) WHERE cancelled_by IS NOT NULL;
