# Search and rescue: people only, and a doubtful one is shown. Expect more false boxes.
classes: [person]
conf: 0.15
