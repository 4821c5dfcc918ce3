"""The child process of a restream: reads a URL and then NUT video from standard input, and pushes it there."""

import sys

import av

from skysift.detectors.errors import reason

TIMEOUT_MICROSECONDS = "4000000"


def relay() -> None:
    pipe = sys.stdin.buffer.raw  # type: ignore[union-attr]
    url = pipe.readline().decode().strip()
    options = {"rw_timeout": TIMEOUT_MICROSECONDS, "tls_verify": "1", "flush_packets": "1"}
    if url.startswith("rtsp"):  # on RTMP, `timeout` would mean "listen"
        options |= {"rtsp_transport": "tcp", "timeout": TIMEOUT_MICROSECONDS}
    try:
        with av.open("pipe:0", "r", "nut", options={"probesize": "32", "fpsprobesize": "0"}) as source:
            output = av.open(url, "w", "rtsp" if url.startswith("rtsp") else "flv", container_options=options)
            stream = output.add_stream_from_template(source.streams.video[0], opaque=True)
            for packet in source.demux():
                if packet.size:
                    packet.stream, packet.dts = stream, packet.pts
                    output.mux(packet)
    except (av.FFmpegError, OSError) as error:
        print(reason(error), flush=True)


if __name__ == "__main__":
    relay()
