"""Annotation's client."""

from collections.abc import AsyncIterator

from mobileviews.model.labels import AnnotationEstimate, AnnotationOrder, AnnotationProgress, ScreenLabels
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.messages import pack, unpack
from mobileviews.v1 import annotation_pb2 as pb
from mobileviews.v1 import annotation_pb2_grpc

_SLOW_SECONDS = 300  # For a model's reply, or for drawing a million candidates.


class AnnotationClient:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._stub = annotation_pb2_grpc.AnnotationStub(channel.grpc)

    async def annotate_screen(self, screen_id: str, seconds: float = _SLOW_SECONDS) -> ScreenLabels:
        request = pb.AnnotateScreenRequest(screen=screen_id)
        return unpack(await self._channel.call(self._stub.AnnotateScreen, request, seconds), ScreenLabels)

    async def estimate(self, order: AnnotationOrder) -> AnnotationEstimate:
        request = pack(order, pb.AnnotateDatasetRequest)
        reply = await self._channel.call(self._stub.EstimateAnnotation, request, _SLOW_SECONDS)
        return unpack(reply, AnnotationEstimate)

    async def annotate_dataset(self, order: AnnotationOrder) -> AnnotationProgress:
        request = pack(order, pb.AnnotateDatasetRequest)
        return unpack(await self._channel.call(self._stub.AnnotateDataset, request, _SLOW_SECONDS), AnnotationProgress)

    async def watch(self, name: str) -> AsyncIterator[AnnotationProgress]:
        async for progress in self._channel.stream(self._stub.WatchAnnotation, pb.WatchAnnotationRequest(name=name)):
            yield unpack(progress, AnnotationProgress)
