-- These ids were only guessed, and may be those of players' own messages.
DELETE FROM stale_messages WHERE suspect;
