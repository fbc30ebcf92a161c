from tests.core.club import club

__all__ = ["club"]
