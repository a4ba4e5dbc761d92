# A good opponent, with a tree for each mode. The plain numbers in them were tuned by playing.
name: duel-pro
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
