"""The event loop that the service runs on: uvloop, which Windows does not have."""

import sys

if sys.platform == "win32":
    from asyncio import new_event_loop as new_event_loop
else:
    from uvloop import new_event_loop as new_event_loop
