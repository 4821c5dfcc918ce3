"""The one kind of queue between Skysift's threads."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Mailbox(Generic[T]):
    """A bounded queue, in which an item can also take the place of an older one with the same key."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self._closed = capacity, False
        self._items: OrderedDict[Hashable, T] = OrderedDict()
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._items)

    @property
    def finished(self) -> bool:
        return self._closed and not self._items

    def put(self, item: T, timeout: float | None = None) -> bool:
        """Wait for room. Return False if there was none in time, or if the mailbox is closed."""
        with self._changed:
            room = self._changed.wait_for(lambda: self._closed or len(self._items) < self._capacity, timeout)
            return room and self.replace(object(), item)

    def replace(self, key: Hashable, item: T) -> bool:
        """Never wait: the number of keys is the bound. The item keeps its key's place in line, so keys take turns."""
        with self._changed:
            if not self._closed:
                self._items[key] = item
                self._changed.notify_all()
            return not self._closed

    def wait(self, timeout: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._items or self._closed, timeout)

    def take(self, most: int = 1, timeout: float | None = None) -> list[T]:
        """Wait for items, and return up to `most`. None come back after a timeout, or once finished."""
        with self._changed:
            self.wait(timeout)
            taken = [self._items.popitem(last=False)[1] for _ in range(min(most, len(self._items)))]
            if taken:
                self._changed.notify_all()
            return taken

    def close(self, *, discard: bool = False) -> None:
        with self._changed:
            self._closed = True
            if discard:
                self._items.clear()
            self._changed.notify_all()

    def __iter__(self) -> Iterator[T]:
        while not self.finished:
            yield from self.take()

    async def __aiter__(self) -> AsyncIterator[T]:
        while not self.finished:
            if not self._items:  # only the wait is on another thread, so a cancelled task loses nothing
                await asyncio.to_thread(self.wait, 0.1)
            for item in self.take(timeout=0):
                yield item
            await asyncio.sleep(0)
