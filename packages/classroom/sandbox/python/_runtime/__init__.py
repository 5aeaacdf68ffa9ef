"""The Python side of the sandbox. `server.answer` is its one entry."""
