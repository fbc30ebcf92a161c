"""Telling this machine from all others."""

from ipaddress import ip_address


def is_loopback(host: str | None) -> bool:
    """No name but `localhost` counts: any other could be pointed elsewhere at any time.

    >>> [is_loopback(host) for host in ("127.0.0.1", "::1", "127.0.0.1.example")]
    [True, True, False]
    """
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
