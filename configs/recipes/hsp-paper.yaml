# HSP-YOLOv8 as published. The optimiser and weight decay are Ultralytics' usual ones.
network: {kind: yolov8, scale: s, outputs: p2-p5, spd_conv: true}
epochs: 200
batch: 32
views: whole
size: 640
optimizer: sgd
rate: 0.01
final_rate: 0.0001
weight_decay: 0.0005
hold_out: 0
