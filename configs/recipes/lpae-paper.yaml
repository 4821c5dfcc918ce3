# LPAE-YOLOv8 as published. The batch size and weight decay are Ultralytics' usual ones.
network: {kind: yolov8, outputs: p2-p4, acm_conv: true, lse_head: true}
box_loss: efficiciou
epochs: 100
batch: 16
views: whole
size: 640
optimizer: sgd
rate: 0.01
final_rate: 0.0001
weight_decay: 0.0005
hold_out: 0
