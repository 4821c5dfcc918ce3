# Stock YOLOv8n. The lines under `network`, and `box_loss`, switch each of the papers' parts on its own.
network:
  kind: yolov8
  scale: n          # n, s, m, l or x
  outputs: p3-p5    # p3-p5, p2-p5 or p2-p4
  spd_conv: false   # HSP's SPD-Conv, at layers 1, 3, 5 and 7
  acm_conv: false   # LPAE's ACMConv, at layers 0, 1 and 3
  lse_head: false   # LPAE's LSE-Head
box_loss: ciou      # or efficiciou, LPAE's
