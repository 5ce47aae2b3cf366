-- The newest message id at the first restart that found this posting owed. A copy that was
-- sent but never recorded lies near or after it, however many restarts follow.
ALTER TABLE postings ADD COLUMN doubted_from INTEGER;
