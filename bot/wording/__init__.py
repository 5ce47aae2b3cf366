"""Facts in, sentences out, with no HTML and no buttons, for any front end."""
