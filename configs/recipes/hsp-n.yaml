# HSP-YOLOv8 at scale n.
network: {kind: yolov8, scale: n, outputs: p2-p5, spd_conv: true}
