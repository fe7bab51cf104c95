"""The parts of one replica, wired together."""

from __future__ import annotations

import logging
from zlib import crc32

import anyio

from collector.config import Config
from collector.forward import exporters
from collector.forward.forwarder import Forwarder
from collector.forward.notices import Publisher
from collector.ingest.chain import Chain
from collector.ingest.intake import Ingest
from collector.logs import Outage, without_secrets
from collector.metrics.prometheus import Metrics
from collector.metrics.recorder import Counting
from collector.otlp.signals import SIGNALS, TRACES
from collector.reader.asking import Asker
from collector.services.evidence import Gatherer
from collector.services.reading import Reader
from collector.store import Store, StoreDown, keys
from collector.store.connection import Connection, Script
from collector.store.overflow import Overflow
from collector.workers import Workers
from processors.gateway.plans import Similar, by_wording

log = logging.getLogger(__name__)

_READY = Script("ready")


class Sidecar:
    def __init__(self, config: Config, redis: Connection) -> None:
        self.config = config
        self.store = Store(redis, config)
        self.metrics = Metrics()
        self.workers = Workers()
        self.similar: Similar = by_wording
        self.planning = anyio.CapacityLimiter(1)
        # Sidecars with different stores may share a data folder.
        shared = config.store.redis_url.get_secret_value()
        own = f"-{crc32(without_secrets(shared).encode()):08x}" if shared else ""
        self.overflow = Overflow(config.store.folder / f"overflow{own}.sqlite")
        self.has_deleted = False
        """A session, since the embedded store's file was last rewritten."""
        self.forwarders: list[Forwarder] = []
        outages: dict[str, Outage] = {}  # one Phoenix behind two exporters is down once
        routes = [(id, settings, TRACES) for id, settings in config.exporters.items()]
        routes += [(f"{id}:{s}", one, SIGNALS[s]) for s, own in config.relays.items() for id, one in own.items()]
        for name, settings, signal in routes:
            exporter = exporters.build(settings, signal)
            outage = Outage(log, exporter.destination, "Everything for it is queued until it is back.")
            outage = outages.setdefault(exporter.destination, outage)
            self.forwarders.append(Forwarder(name, exporter, self.store, self.overflow, settings, self.metrics, outage))
        self.chain = Chain(config.processors)
        self.ingest = Ingest(self.chain, self.store, self.forwarders, self.metrics)
        self.gatherer = Gatherer(self.store, config.store, self.workers)
        self.counting = Counting(
            self.store, self.metrics, self.workers, config.store.agent_wait, config.rules.profile()
        )
        self.publisher = Publisher(self.forwarders)
        self.reader = Reader(Asker(config.reader), self.store, self.counting) if config.reader else None

    async def ready(self) -> bool:
        """Whether the store is there and is a primary. A destination's health is no part of it."""
        try:
            await self.store.redis.one(*_READY([keys.in_shard(0, "ready")]))
        except StoreDown:
            return False
        return True
