from mobileviews.coordinator.bookmarks import LIFETIME
from mobileviews.model.jobs import Device, Ending, EndReason

HELD = [f"org.example.app{number}" for number in range(300)]


async def test_no_app_is_missed_in_a_long_queue_of_apps_that_another_device_has(backend):
    async def next_app():
        lease = await backend.lease("b")
        return lease and (await backend.coordinator.finish_app(lease, Ending(EndReason.EXPLORED))).package

    await backend.start(HELD)
    await backend.coordinator.submit_job("job", ["a.behind"])
    await backend.coordinator.report_device(Device(serial="b", job="job", store=True), ["a.other"])
    backend.wait(61)
    assert [await next_app(), await next_app()] == ["a.behind", None]

    backend.now += LIFETIME
    assert await next_app() is None
    await backend.coordinator.submit_job("job", ["a.added"])
    assert await next_app() == "a.added"

    await backend.coordinator.report_device(Device(serial="a", job="job"), HELD[1:])
    backend.now += LIFETIME
    assert await next_app() == HELD[0]
