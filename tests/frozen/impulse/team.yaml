# Every step that these players take comes from their networks.
name: impulse
author: Touchline

impulses:
  guard:
    senses: goal-mouth
    drill: toward
  pounce:
    # Only a ball that is nearly here draws the keeper out.
    senses: meeting-point
    range: 110
    drill: toward
  spread:
    senses: teammates
    range: 140
    drill: away

players:
  - impulses: {guard: 1, pounce: 2}
    ball: clear
  - impulses: {block: 1, pounce: 2, spread: 0.5}
    ball: pass
  - impulses: {seek-ball: 1.2, avoid-sidelines: 0.1}
    ball: shoot
  - impulses: {seek-ball: 1, gain-ground: 0.4, spread: 1, avoid-opponents: 0.3, pounce: 1}
    ball: shoot
