CREATE TABLE installation (secret BLOB NOT NULL);
INSERT INTO installation VALUES (randomblob(32));

-- An update's event is cleared once handled; its id stays a while, to spot repeats.
CREATE TABLE inbox (
    arrival INTEGER PRIMARY KEY,
    update_id INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    event TEXT
);

-- A private chat is a player. A group owns its shared games in just the same way.
CREATE TABLE chats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    telegram_id INTEGER NOT NULL UNIQUE,
    former_telegram_id INTEGER,
    name TEXT NOT NULL DEFAULT '',
    settings TEXT NOT NULL DEFAULT '{}',
    reachable INTEGER NOT NULL DEFAULT 1,
    greeted INTEGER NOT NULL DEFAULT 0,
    photos_refused_at REAL,
    last_message_id INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX chats_by_wins ON chats (wins DESC, id) WHERE telegram_id > 0 AND wins > 0;
CREATE INDEX chats_by_former_id ON chats (former_telegram_id) WHERE former_telegram_id IS NOT NULL;

CREATE TABLE tables (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    topic INTEGER NOT NULL,
    game_id INTEGER,
    previous_game_id INTEGER,
    games_laid INTEGER NOT NULL,
    daily_variant TEXT NOT NULL,
    state TEXT NOT NULL,
    actor_id INTEGER,
    actor_name TEXT,
    PRIMARY KEY (chat_id, topic)
) WITHOUT ROWID;

-- Ids are never reused, since old buttons carry them.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    topic INTEGER NOT NULL,
    token TEXT NOT NULL UNIQUE,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    dealt_order TEXT NOT NULL,
    proven INTEGER NOT NULL,
    line TEXT NOT NULL,
    day TEXT,
    level INTEGER,
    rival_game_id INTEGER,
    attempt INTEGER NOT NULL,
    on_time INTEGER NOT NULL,
    position TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    ply INTEGER NOT NULL DEFAULT 0,
    stored_moves INTEGER NOT NULL DEFAULT 0,
    undos INTEGER NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,
    acted_at REAL,
    batched INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    lost_at_ply INTEGER,
    ending TEXT,
    laid INTEGER NOT NULL DEFAULT 0,
    withdrawn_result INTEGER,
    honours TEXT NOT NULL DEFAULT '',
    photo_id TEXT
);
CREATE INDEX games_by_deal ON games (chat_id, variant, number);
CREATE INDEX games_by_level ON games (chat_id, variant) WHERE level IS NOT NULL;

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    position_before TEXT NOT NULL,
    PRIMARY KEY (game_id, ply)
) WITHOUT ROWID;

-- Who has moved in a group's game.
CREATE TABLE movers (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX movers_by_user ON movers (user_id);

-- A message that is kept up to date: a table's board, or a group's daily card.
-- It is owed while owed > shown, and owed at the foot of the chat while repost > shown.
CREATE TABLE postings (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    topic INTEGER NOT NULL,
    card TEXT NOT NULL,
    message_id INTEGER,
    is_photo INTEGER NOT NULL DEFAULT 0,
    owed INTEGER NOT NULL,
    repost INTEGER NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0,
    shown_game_id INTEGER,
    shown_revision INTEGER,
    -- The newest message id at the first restart that found this posting owed. A copy that was
    -- sent but never recorded lies near or after it, however many restarts follow.
    doubted_from INTEGER,
    PRIMARY KEY (chat_id, topic, card)
) WITHOUT ROWID;

-- Messages still to be retired. A suspect is only guessed to be ours, so is never deleted.
CREATE TABLE stale_messages (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    suspect INTEGER NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;

-- The next move from each position on the winning lines found for a game.
CREATE TABLE guidance (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position TEXT NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game_id, position)
) WITHOUT ROWID;

CREATE TABLE advised_deals (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (chat_id, variant, number)
) WITHOUT ROWID;

-- The owner is a group's chats.id for its own deal of the day, and 0 for everyone's.
CREATE TABLE dailies (
    owner INTEGER NOT NULL,
    day TEXT NOT NULL,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    dealt_order TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (owner, day, variant)
) WITHOUT ROWID;

CREATE TABLE daily_wins (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    day TEXT NOT NULL,
    on_time INTEGER NOT NULL,
    PRIMARY KEY (chat_id, day)
) WITHOUT ROWID;

CREATE TABLE level_progress (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    variant TEXT NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (chat_id, variant)
) WITHOUT ROWID;
CREATE INDEX level_progress_by_level ON level_progress (level DESC, chat_id);

CREATE TABLE daily_cards (
    token TEXT PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    day TEXT NOT NULL,
    variant TEXT NOT NULL,
    UNIQUE (chat_id, day, variant)
) WITHOUT ROWID;

CREATE TABLE members (
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    PRIMARY KEY (group_id, player_id)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);

-- A player's first win of a deal, with their earlier tries added in.
CREATE TABLE first_wins (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    day TEXT,
    assisted INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    undos INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    PRIMARY KEY (chat_id, variant, number)
) WITHOUT ROWID;
CREATE INDEX first_wins_by_rank ON first_wins (day, variant, assisted, moves + undos, seconds)
    WHERE day IS NOT NULL;
CREATE INDEX first_wins_by_day ON first_wins (chat_id, day) WHERE day IS NOT NULL;

-- One row for each game that counts, in the order they ended. The record_ columns are
-- NULL unless the game may set that record.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    chat_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    proven INTEGER NOT NULL,
    won INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    undos INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    record_moves INTEGER,
    record_seconds INTEGER
);
CREATE INDEX results_by_chat
    ON results (chat_id, variant, id, won, seconds, record_moves, record_seconds, undos, proven);
CREATE INDEX results_by_deal ON results (variant, number, proven, won, record_moves, record_seconds);

-- Running totals for the whole bot. Triggers keep them, so they cannot drift from results.
CREATE TABLE variant_totals (
    variant TEXT NOT NULL,
    proven INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    deals_won INTEGER NOT NULL,
    PRIMARY KEY (variant, proven)
) WITHOUT ROWID;

-- How many wins had each length, for medians.
CREATE TABLE win_counts (
    variant TEXT NOT NULL,
    measure TEXT NOT NULL,
    proven INTEGER NOT NULL,
    value INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (variant, measure, proven, value)
) WITHOUT ROWID;

CREATE VIEW result_changes AS
    SELECT 0 AS change, id, chat_id, variant, number, proven, won, moves, seconds FROM results;

CREATE TRIGGER tally INSTEAD OF INSERT ON result_changes BEGIN
    INSERT INTO variant_totals VALUES (
        NEW.variant, NEW.proven, NEW.change, NEW.change * NEW.won,
        NEW.change * NOT EXISTS (
            SELECT 1 FROM results WHERE id != NEW.id
            AND variant = NEW.variant AND number = NEW.number AND proven = NEW.proven),
        NEW.change * NEW.won * NOT EXISTS (
            SELECT 1 FROM results WHERE id != NEW.id
            AND variant = NEW.variant AND number = NEW.number AND proven = NEW.proven AND won = 1)
    ) ON CONFLICT DO UPDATE SET
        played = played + excluded.played, won = won + excluded.won,
        deals = deals + excluded.deals, deals_won = deals_won + excluded.deals_won;
    INSERT INTO win_counts
        SELECT NEW.variant, 'moves', NEW.proven, NEW.moves, NEW.change WHERE NEW.won
        UNION ALL
        -- Long times are counted in coarser steps, which keeps this table small.
        SELECT NEW.variant, 'seconds', NEW.proven,
            NEW.seconds - NEW.seconds % iif(NEW.seconds < 600, 1, iif(NEW.seconds < 3600, 10, 60)),
            NEW.change WHERE NEW.won
        ON CONFLICT DO UPDATE SET wins = wins + excluded.wins;
    UPDATE chats SET wins = wins + NEW.change WHERE id = NEW.chat_id AND NEW.won;
END;

CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO result_changes VALUES (
        1, NEW.id, NEW.chat_id, NEW.variant, NEW.number, NEW.proven, NEW.won, NEW.moves, NEW.seconds);
END;

CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    INSERT INTO result_changes VALUES (
        -1, OLD.id, OLD.chat_id, OLD.variant, OLD.number, OLD.proven, OLD.won, OLD.moves, OLD.seconds);
END;
