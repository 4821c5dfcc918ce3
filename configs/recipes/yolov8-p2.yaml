# Stock YOLOv8n with a stride-4 output.
network: {kind: yolov8, outputs: p2-p5}
