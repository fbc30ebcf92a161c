from tests.core.club import club
from tests.online.hall import hall

__all__ = ["club", "hall"]
