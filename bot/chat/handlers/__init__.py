"""One file a feature. A handler reads its arguments, calls a service, and picks a screen."""
