import gc

import structlog

# The default renderer takes seconds over one traceback.
structlog.configure(
    processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()]
)


def pytest_collection_finish():
    # Otherwise each full collection walks through all of aiogram's models.
    gc.freeze()
