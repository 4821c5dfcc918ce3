# The larger bundled model. It is skysift-n with a wider and deeper neck, so start it with --model skysift-n.
network:
  kind: sift
  backbone: mobilenetv4_conv_small.e2400_r224_in1k
  blocks: [2, 2, 6, 3]
  widths: [32, 96, 128, 128]
  depths: [1, 2, 2, 1]
  hidden: 128
pretrained: true
size: 512
batch: 6
rate: 0.002
weight_decay: 0.1
epochs: 16
