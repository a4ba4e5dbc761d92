name: gridiron-straight
author: Touchline
game: gridiron

nodes:
  ROOT:
    decision: state["attacking"]
    yes: STRAIGHT_AHEAD
    no: STRAIGHT_AT_THE_RUNNER

  STRAIGHT_AHEAD: data["moveY"] = -1
  STRAIGHT_AT_THE_RUNNER: data["goToX"] = state["runnerPosX"]; data["goToY"] = state["runnerPosY"]
