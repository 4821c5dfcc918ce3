#!/usr/bin/env bash
# The CUDA tests, then the GPU benchmark, within ten minutes. Needs the `bench` extra and the data folder.
set -euo pipefail
cd "$(dirname "$0")/.."
SKYSIFT_REQUIRE_CUDA=1 timeout 180 pytest tests/test_torch_backend.py -k cuda
timeout 420 python benchmarks/gpu.py "$@"
