-- All that is due at a time. A job with an hour comes round every day, or on its weekday, in its
-- chat's time zone. One that waits for a pause in play is looked at again at `wake_at`.
CREATE TABLE schedule (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    due REAL NOT NULL,
    topic INTEGER NOT NULL DEFAULT 0,
    detail TEXT NOT NULL DEFAULT '',
    hour INTEGER,
    weekday INTEGER,
    last_day TEXT NOT NULL DEFAULT '',
    since REAL NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL,
    wake_at REAL NOT NULL,
    PRIMARY KEY (chat_id, kind, subject)
) WITHOUT ROWID;
CREATE INDEX schedule_by_time ON schedule (urgency, wake_at);
