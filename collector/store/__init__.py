"""Everything that replicas share, in Redis. README.md in this folder lists the keys."""

from __future__ import annotations

from collector.config import Config
from collector.store.breakers import Breakers
from collector.store.catches import Catches
from collector.store.chats import Chats
from collector.store.connection import Connection, StoreDown
from collector.store.deletions import Deletions
from collector.store.journal import Journal
from collector.store.messages import Messages
from collector.store.readings import Readings
from collector.store.sessions import Sessions
from collector.store.states import States
from collector.store.stats import Stats
from collector.store.traces import Traces
from collector.store.watchlist import Watchlist
from collector.store.windows import Windows

__all__ = ["Store", "StoreDown"]


class Store:
    def __init__(self, redis: Connection, config: Config) -> None:
        self.redis, settings = redis, config.store
        self.hold = settings.hold
        self.deletions = Deletions(redis)
        self.traces = Traces(redis, settings, config.watch)
        self.messages = Messages(redis, self.traces, settings.retention)
        self.chats = Chats(redis, settings.retention, config.keeps_prompts)
        self.watchlist = Watchlist(redis)
        self.sessions = Sessions(redis, self.traces, settings.retention)
        self.journal = Journal(redis, settings.retention)
        self.catches = Catches(redis)
        self.readings = Readings(redis, settings.retention)
        self.states = States(redis, settings.retention)
        self.breakers = Breakers(redis, config.gateway.breakers)
        self.stats = Stats(redis)
        self.windows = Windows(redis, settings.retention)
