"""Runs `grounding` commands in two processes. It takes a JSON list of pairs: whether to shard, and the arguments.

accelerate allows FSDP only on GPUs, so it is patched.
"""

import json
import os
import socket
import sys
from unittest import mock

import torch
from accelerate import DistributedType, PartialState
from accelerate.state import AcceleratorState

from grounding.watching import arbitrary_reward
from mobileviews.cli import main
from mobileviews.grounding import training

_PROCESSES = 2
_LAUNCH = {  # What `accelerate launch` makes of examples/grounding/fsdp.yaml.
    "FSDP_VERSION": "2",
    "FSDP_AUTO_WRAP_POLICY": "TRANSFORMER_BASED_WRAP",
    "FSDP_CPU_RAM_EFFICIENT_LOADING": "true",
    "FSDP_RESHARD_AFTER_FORWARD": "true",
    "FSDP_STATE_DICT_TYPE": "FULL_STATE_DICT",
    "MASTER_ADDR": "127.0.0.1",
}
_initialise = AcceleratorState.__init__


def _with_fsdp(self, *arguments, fsdp_plugin=None, **options):
    _initialise(self, *arguments, fsdp_plugin=fsdp_plugin, **options)
    if fsdp_plugin:
        self.distributed_type = PartialState().distributed_type = DistributedType.FSDP
        self.fsdp_plugin = fsdp_plugin


def _run(rank, port):
    numbers = {"RANK": rank, "LOCAL_RANK": rank, "WORLD_SIZE": _PROCESSES, "MASTER_PORT": port}
    os.environ.update(_LAUNCH | {name: str(number) for name, number in numbers.items()})
    with (
        mock.patch.object(AcceleratorState, "__init__", _with_fsdp),
        mock.patch.object(PartialState, "destroy_process_group", side_effect=torch.distributed.barrier),
        mock.patch.object(training, "reward", arbitrary_reward),
    ):
        for sharded, command in json.loads(sys.argv[1]):
            os.environ["ACCELERATE_USE_FSDP"] = str(sharded)
            main(["grounding", *command], standalone_mode=False)


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as probe:
        free = probe.getsockname()[1]
    torch.multiprocessing.start_processes(_run, (free,), _PROCESSES, start_method="fork")  # They share the imports.
