import pytest

from bot.core.runtime.errors import RefusedError
from bot.core.runtime.rate_limits import Bucket, Rate, RateLimiter
from tests.rig.clock import TestClock


def test_a_burst_passes_and_then_the_rate_holds():
    bucket = Bucket(rate=2, burst=3)
    assert [bucket.take(100) for _ in range(4)] == [True, True, True, False]
    assert bucket.delay(100) == 0.5
    assert [bucket.take(100.5), bucket.take(100.5)] == [True, False]


def test_a_long_rest_earns_no_more_than_one_burst():
    bucket = Bucket(rate=2, burst=3)
    bucket.spend(0)
    assert sum(bucket.take(1000) for _ in range(10)) == 3


def test_a_reserve_is_kept_for_others():
    bucket = Bucket(rate=1, burst=3)
    bucket.spend(0)
    assert (bucket.delay(0, reserve=1), bucket.delay(0, reserve=2)) == (0, 1)


def test_a_limiter_counts_each_key_apart_and_says_how_long_to_wait():
    clock = TestClock()
    limiter = RateLimiter(Rate(0.5, 2), clock, "slow-down")
    assert [limiter.delay("ann") for _ in range(4)] == [0, 0, 2, 2]
    with pytest.raises(RefusedError, match="slow-down"):
        limiter.spend("ann")
    limiter.spend("bob")
    clock.advance(2)
    assert [limiter.delay("ann"), limiter.delay("ann")] == [0, 2]


def test_a_rate_of_zero_is_no_limit():
    limiter = RateLimiter(Rate(0, 0), TestClock())
    assert not any(limiter.delay() for _ in range(100))
