-- A tournament's format says which matches are played, given the results so far. It has no CHECK, so
-- that a new format needs no migration. `ladder` goes on saying whether the entrants follow the roster.
ALTER TABLE tournaments ADD COLUMN format TEXT NOT NULL DEFAULT 'round-robin';

UPDATE tournaments SET format = 'gauntlet' WHERE id IN (SELECT tournament_id FROM entrants WHERE role != 'league');
UPDATE tournaments SET format = 'ladder' WHERE ladder;
