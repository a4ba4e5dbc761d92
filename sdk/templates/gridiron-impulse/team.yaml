# A team of Touchline's gridiron. Each player runs on impulses: small neural networks, each drilled on one idea.
# `touchline build` trains them, and says how well each has learnt its drill.
name: "new-team"
author: ""
game: gridiron

# "blend" adds the impulses up by their weights. "or" flips a coin for each key of each impulse.
join: or

# The standard impulses are seek-ball, seek-runner, block, run-for-yards and keep-in-bounds.
# These are our own.
impulses:
  hunt:
    senses: runner
    # The standard ones see only 12 yards, so their deep backs wait.
    range: 60
    drill: toward
  dodge:
    senses: free-defenders
    range: 5
    # A row is how near the thing is in each octant, and then how often to press each key.
    # North is up the screen, which is the way that the offence runs.
    drill:
      # NNW WNW WSW SSW SSE ESE ENE NNE    Up  Right Down Left
      - 0   0   0   0   0   0   0   0   -> 1   0     0    0
      - 0.7 0   0   0   0   0   0   0   -> 1   1     0    0
      - 0   0.7 0   0   0   0   0   0   -> 1   0.5   0    0
      - 0   0   0   0   0   0   0.7 0   -> 1   0     0    0.5
      - 0   0   0   0   0   0   0   0.7 -> 1   0     0    1

# A role has one brain for all of its players, or a list with one for each.
players:
  runner: {impulses: [dodge, keep-in-bounds]}
  blockers: {impulses: [block]}
  linemen: {impulses: [seek-ball]}
  linebackers: {impulses: [hunt]}
  backs: {impulses: [hunt]}
