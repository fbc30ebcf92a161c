"""`/metrics` for Prometheus."""

import hmac
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector
from prometheus_client import generate_latest as exposition
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.changes import Change

_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


@dataclass(eq=False)
class Metrics(Collector):
    """Read from the parts when Prometheus asks, so that a move pays for no metric."""

    _metrics: list[Callable[[], Metric]] = field(default_factory=list)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        self._metrics.append(lambda: GaugeMetricFamily(f"durak_{name}", meaning, read()))

    def counter(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        self._metrics.append(lambda: CounterMetricFamily(f"durak_{name}", meaning, read()))

    def outcomes(self, name: str, meaning: str, counts: Mapping[str, int]) -> None:
        def family() -> Metric:
            metric = CounterMetricFamily(f"durak_{name}", meaning, labels=["outcome"])
            for outcome, count in counts.items():
                metric.add_metric([str(outcome)], count)
            return metric

        self._metrics.append(family)

    def collect(self) -> Iterable[Metric]:
        return [metric() for metric in self._metrics]


def count_stages(service: Service) -> Counter[str]:
    """A count, kept up from now on, of the tables that reach each status."""
    stages: Counter[str] = Counter()

    async def watch(tx: Transaction, change: Change) -> None:
        status = change.after.status
        if change.before is None or change.before.status is not status:
            tx.after_commit(lambda: stages.update([status]))

    service.changes.watch(watch, moves=False)
    return stages


def add_metrics(app: web.Application, figures: Metrics, token: str | None, *, public: bool) -> None:
    """With a token, it is required. Without one, only this machine is answered.

    Behind a `public` address every request comes from this machine, so then nobody is.
    """
    registry = CollectorRegistry()
    registry.register(figures)
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        if not _is_allowed(request, token, public):
            raise web.HTTPForbidden(text="Set METRICS_TOKEN, and send it as a bearer token.")
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=exposition(registry), headers=headers)

    app.router.add_get("/metrics", metrics)


def _is_allowed(request: web.Request, token: str | None, public: bool) -> bool:
    if token:
        given = request.headers.get("Authorization", "").encode(errors="replace")
        return hmac.compare_digest(given, f"Bearer {token}".encode())
    proxied = public or any(header in request.headers for header in _PROXY_HEADERS)
    return not proxied and request.remote is not None and ip_address(request.remote).is_loopback
