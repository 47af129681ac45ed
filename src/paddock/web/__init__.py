"""Private: routes, sockets, page templates and browser modules. It knows no game."""
