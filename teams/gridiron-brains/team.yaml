# The brains of game-102. Its five impulses are gridiron's standard ones, whose drills are in docs/gridiron.md.
name: gridiron-brains
author: Touchline
game: gridiron
join: or

players:
  runner: {impulses: [run-for-yards, keep-in-bounds]}
  blockers: {impulses: [block]}
  linemen: {impulses: [seek-ball]}
  linebackers: {impulses: [seek-ball]}
  backs: {impulses: [seek-runner]}
