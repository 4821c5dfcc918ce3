# For GPUs and offline work: the larger model, and three looks at each frame.
model: skysift-s
looks: 3
