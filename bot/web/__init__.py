"""The Mini App: its routes, and the page that calls them."""
