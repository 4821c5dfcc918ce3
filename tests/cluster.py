"""A Ray cluster of two one-core nodes on loopback. Run as a script, this is its parent process."""

import contextlib
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil


def kill_tree(parent):
    with contextlib.suppress(psutil.NoSuchProcess):
        for process in [parent, *parent.children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


@contextlib.contextmanager
def two_nodes():
    """Yield the address, the environment that a client needs, and the process that owns each node's workers."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:  # a short path, for the sake of its sockets
        # Without this file, Ray's head asks the clouds' metadata addresses where it is, even with its statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
        environment = os.environ | {"HOME": home, "RAY_TMPDIR": home, "RAY_USAGE_STATS_ENABLED": "0"}
        environment |= {"RAY_USAGE_STATS_REPORT_URL": ""}  # or it would tell Ray's makers that they are off
        environment |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex()}
        environment |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # on any system, this keeps Ray to loopback
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with psutil.Popen([sys.executable, "-P", __file__], cwd=home, env=environment, **pipes) as parent:
            try:
                _, address, *raylets = next(line for line in parent.stdout if line.startswith("ready")).split()
                yield address, environment, [psutil.Process(int(pid)) for pid in raylets]
            finally:
                kill_tree(parent)


def _main():
    from ray.cluster_utils import Cluster

    cluster, size = Cluster(), {"num_cpus": 1, "num_gpus": 0, "object_store_memory": 80_000_000}
    nodes = [cluster.add_node(include_dashboard=False, dashboard_agent_listen_port=0, **size) for _ in range(2)]
    print("ready", cluster.address, *(node.all_processes["raylet"][0].process.pid for node in nodes), flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    _main()
