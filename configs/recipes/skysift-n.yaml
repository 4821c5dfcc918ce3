# The bundled model. Downloads its backbone's ImageNet weights from Hugging Face unless --model gives a start.
network:
  kind: sift
  backbone: mobilenetv4_conv_small.e2400_r224_in1k
  blocks: [2, 2, 6, 3]
  widths: [32, 64, 96, 96]
  hidden: 128
pretrained: true
epochs: 35
