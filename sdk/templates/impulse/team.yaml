# A Touchline team. Each player runs on impulses: small neural networks, each drilled on one idea.
# `touchline build` trains them, and says how well each has learnt its drill.
name: "new-team"
author: ""

# "blend" adds the impulses up by their weights. "or" flips a coin for each key of each impulse.
join: blend

# The standard impulses are seek-ball, avoid-sidelines, block, avoid-opponents and gain-ground.
# These are our own.
impulses:
  guard:
    senses: goal-mouth
    # A row is how near the thing is in each octant, and then how often to press each key.
    # North is up the screen, and we attack to the east.
    drill:
      # NNW WNW WSW SSW SSE ESE ENE NNE   Up  Right Down Left
      - 0   0   0   0   0   0   0   0  -> 0   0     0    0
      - 0.3 0   0   0   0   0   0   0  -> 1   0     0    0.4
      - 0.6 0   0   0   0   0   0   0  -> 1   0     0    0.4
      - 1   0   0   0   0   0   0   0  -> 1   0     0    0.4
    # Turn and mirror each row, to cover the other seven octants.
    every-direction: true

# With the ball in reach, a player can shoot, pass, dribble, clear, stop, leave, or ask the playbook.
players:
  - impulses: [guard]
    ball: clear
  - impulses: {block: 1, seek-ball: 0.6}
    ball: pass
  - impulses: {seek-ball: 1, avoid-sidelines: 0.2}
    ball: shoot
  - impulses: {seek-ball: 1, gain-ground: 0.3, avoid-opponents: 0.2}
    ball: shoot
