"""The order in which people and tables get workers."""

import asyncio

from paddock.tables.workers.fair_queue import Asker, FairQueue


class Jobs:
    """Jobs that hold their places until they are ended. "ann 1" is for Ann's first table."""

    def __init__(self, places):
        self.queue, self.begun, self.tasks = FairQueue(places), [], {}

    async def ask(self, *names):
        for name in names:
            asyncio.create_task(self._hold(name))  # noqa: RUF006
        await settle()

    async def _hold(self, name):
        async with self.queue.place(Asker(*name.split())):
            self.begun.append(name)
            self.tasks[len(self.begun) - 1] = asyncio.current_task()
            await asyncio.Event().wait()

    async def end_oldest(self, count):
        for _ in range(count):
            self.tasks.pop(min(self.tasks)).cancel()
            await settle()


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


def test_one_person_leaves_half_of_the_places_to_others_who_get_one_each():
    async def run():
        jobs = Jobs(6)
        await jobs.ask(*["ann 1"] * 11, "ann 2", "bob", "bob", "cy", "dee", "eve")
        assert jobs.begun == ["ann 1", "ann 1", "ann 1", "bob", "cy", "dee"]
        await jobs.end_oldest(1)
        assert jobs.begun[6:] == ["eve"]

    asyncio.run(run())


def test_people_take_turns_and_then_their_tables_do():
    async def run():
        jobs = Jobs(1)
        await jobs.ask(*["ann 1"] * 3, *["ann 2"] * 2, "ann 3", *["bob"] * 3)
        await jobs.end_oldest(8)
        assert jobs.begun == ["ann 1", "bob", "ann 2", "bob", "ann 3", "bob", "ann 1", "ann 2", "ann 1"]

    asyncio.run(run())


def test_somebody_who_seldom_asks_goes_before_those_who_always_do():
    async def run():
        jobs = Jobs(1)
        await jobs.ask("cy", "ann", "bob", "ann", "bob")
        await jobs.end_oldest(2)
        await jobs.ask("cy")
        await jobs.end_oldest(3)
        assert jobs.begun == ["cy", "ann", "bob", "cy", "ann", "bob"]

    asyncio.run(run())


def test_giving_up_at_any_moment_loses_no_place():
    async def run():
        queue = FairQueue(1)

        async def wait():
            async with queue.place(Asker("bob")):
                return "had a turn"

        async with queue.place(Asker("ann")):
            early, just_before, just_after, patient = (asyncio.create_task(wait()) for _ in range(4))
            await settle()
            early.cancel()
            await settle()
            just_before.cancel()
        just_after.cancel()
        await settle()
        assert patient.result() == "had a turn"

    asyncio.run(run())
