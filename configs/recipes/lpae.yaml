# LPAE-YOLOv8: outputs P2 to P4, ACMConv, LSE-Head and the EfficiCIoU loss.
network: {kind: yolov8, outputs: p2-p4, acm_conv: true, lse_head: true}
box_loss: efficiciou
