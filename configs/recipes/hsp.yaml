# HSP-YOLOv8 at the paper's scale: a P2 head and SPD-Conv. Its third part, Soft-NMS, is the default for --nms.
network: {kind: yolov8, scale: s, outputs: p2-p5, spd_conv: true}
