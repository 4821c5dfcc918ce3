# 4K on a small CPU: examine part of each frame, and let the tracker carry the rest. No ground waits over 0.5 s.
budget: 0.25
