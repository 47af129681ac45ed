"""Gets static files to a browser in few requests, few bytes, and only once."""
