from tests.tournaments.hall import hall

__all__ = ["hall"]
