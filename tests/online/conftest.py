from tests.online.hall import hall

__all__ = ["hall"]
