-- All that is due at a time. A job with a minute comes round every day, or on its weekday, in its
-- chat's time zone. One that waits for a pause in play is looked at again at `wake_at`.
CREATE TABLE schedule (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    due REAL NOT NULL,
    topic INTEGER NOT NULL DEFAULT 0,
    detail TEXT NOT NULL DEFAULT '',
    minute INTEGER,
    weekday INTEGER,
    last_day TEXT NOT NULL DEFAULT '',
    since REAL NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL,
    ignored INTEGER NOT NULL DEFAULT 0,
    wake_at REAL NOT NULL,
    PRIMARY KEY (chat_id, kind, subject)
) WITHOUT ROWID;
CREATE INDEX schedule_by_time ON schedule (urgency, wake_at);

-- Whose lead was last announced, and how many changes of it have been.
ALTER TABLE daily_cards ADD COLUMN leader INTEGER REFERENCES chats ON DELETE SET NULL;
ALTER TABLE daily_cards ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
CREATE INDEX daily_cards_by_leader ON daily_cards (leader) WHERE leader IS NOT NULL;

-- A group's week as it ended, which no later win or newcomer changes. Place 1 is a title.
CREATE TABLE weeks (
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    monday TEXT NOT NULL,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    days INTEGER NOT NULL,
    effort INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    PRIMARY KEY (group_id, monday, place)
) WITHOUT ROWID;
CREATE INDEX weeks_by_player ON weeks (player_id);

-- A racer's games are those of this variant and number whose kind is 'race'.
CREATE TABLE races (
    token TEXT PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    topic INTEGER NOT NULL,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    ends_at REAL NOT NULL,
    over INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX races_by_chat ON races (chat_id, over);
CREATE INDEX races_running ON races (variant, number) WHERE NOT over;

CREATE TABLE racers (
    race TEXT NOT NULL REFERENCES races ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    started_at REAL NOT NULL,
    done INTEGER NOT NULL DEFAULT 0,
    moves INTEGER NOT NULL DEFAULT 0,
    gave_up INTEGER NOT NULL DEFAULT 0,
    won_at REAL,
    PRIMARY KEY (race, player_id)
) WITHOUT ROWID;
CREATE INDEX racers_by_player ON racers (player_id);
