from bot.core.runtime.rate_limits import Bucket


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
