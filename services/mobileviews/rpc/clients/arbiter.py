"""The Arbiter's client."""

from mobileviews.model.advice import Decision, Plea, Verdict
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.messages import pack, unpack
from mobileviews.v1 import arbiter_pb2, arbiter_pb2_grpc

_DECIDE_SECONDS = 660  # The Arbiter gives up on the model sooner, and says why.


class ArbiterClient:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._stub = arbiter_pb2_grpc.ArbiterStub(channel.grpc)

    async def decide(self, plea: Plea) -> Decision:
        reply = await self._channel.call(self._stub.Decide, pack(plea, arbiter_pb2.Plea), _DECIDE_SECONDS)
        return unpack(reply, Decision)

    async def report(self, verdict: Verdict) -> None:
        await self._channel.call(self._stub.Report, pack(verdict, arbiter_pb2.Verdict))
