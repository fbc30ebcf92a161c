import pytest


def pytest_itemcollected(item):
    """These play whole games through real processes, which a busy machine slows severalfold."""
    item.add_marker(pytest.mark.timeout(900))
