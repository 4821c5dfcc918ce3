# Every pixel of every frame at full resolution. The values are the built-in ones; see example.yaml.
