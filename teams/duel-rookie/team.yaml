# An easy opponent, with a tree for each mode. It seldom sprints or kicks, and does not look ahead.
name: duel-rookie
author: Touchline
game: duel

include: [common.yaml, football.yaml, volley.yaml, basket.yaml]

nodes:
  ROOT:
    decision: state["isFootball"]
    yes: FOOTBALL
    no: NOT_FOOTBALL

  NOT_FOOTBALL:
    decision: state["isVolley"]
    yes: VOLLEY
    no: BASKET
