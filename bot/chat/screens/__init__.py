"""Facts in; text, picture and buttons out. All the wording lives here."""
