# Every setting, at its default. Copy what you need into a file of your own, and pass that with --config.
# Flags override the file, and the file overrides its preset. A command skips the settings that it has no flag for.
# Paths are relative to the folder that you run in.
preset: default

# Detection
model: skysift-n    # or a .pt, .onnx or .safetensors file, an OpenVINO folder, or hf://OWNER/REPO/FILE
device: auto        # cpu, cuda or cuda:N; auto takes a GPU if the model can run on one
backend: auto       # openvino or torch; auto is OpenVINO on a CPU and torch on a GPU
conf: 0.25          # the lowest score to report
classes: []         # all; or names, such as [person, car]
scale: 1.0          # 0.5 is about four times as fast, and loses the smallest objects
tile: auto          # off, or the largest side in pixels
nms: gaussian       # linear or hard
looks: 1            # 2 or 3 are more accurate, for 1.5 or about 4 times the work

# Tracking and time
track: true
tracker: drone      # or bytetrack
budget: 1.0         # the share of each frame to examine; the fast preset lowers it
fps: 30             # the rate of a folder of numbered frames
# duration: 600     # run: stop after this many seconds
# realtime: true    # Python: play files at their own pace, as run does
hardware_decode: false

# Geolocation. Each angle overrides the telemetry's own.
telemetry: []       # found by itself in or beside a file; or [flight.srt], [north=udp://0.0.0.0:14550] or [off]
# hfov: 73.7
# gimbal_pitch: -90
# heading: 0
# ground_height: 420
takeoff_height: 0
telemetry_offset: 0
# cot: udp://10.0.0.9:4242

# Alerts and the live view
alert: []           # such as [person]
alert_dir: alerts.skysift
preview: false      # run
preview_address: 127.0.0.1:8080

# Files
# output: out/      # annotate: a file, or a folder
video: true         # annotate: false writes no video or images
# jsonl: log.jsonl
# mot: tracks/      # annotate
# geojson: tracks.geojson
# csv: found.csv
report: false       # annotate
# resume: true      # annotate: on for a folder or several inputs
# ray: 10.0.0.1:6379

# Recording, for run
# record: flights/
record_annotated: false
segment: 60         # seconds in each file
# restream: rtsp://127.0.0.1:8554/{stream}

# ZeroMQ
# publish: tcp://127.0.0.1:5555   # the default for run; "off" publishes nothing
publish_images: false
subscribers: 1          # annotate: how many to wait for
subscriber_timeout: 30  # annotate: seconds to wait for them, or for one that stalls
# secret_key: station.key_secret
# allow: allowed/
