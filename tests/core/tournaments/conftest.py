from tests.core.tournaments.hall import hall

__all__ = ["hall"]
