-- A game that has ended gives up its rows in `moves` for one row here, in the background.
-- storage/codes.py describes `moves`, `automatic`, movers.plies, and games.line where it is a blob.
CREATE TABLE packed_moves (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moves BLOB NOT NULL,
    automatic BLOB NOT NULL,
    -- The move at the game's cursor, so that showing the game replays nothing.
    last_move TEXT,
    last_position_before TEXT
);

-- Which of the packed moves were theirs. It is kept here so that it is erased with them.
ALTER TABLE movers ADD COLUMN plies BLOB;
