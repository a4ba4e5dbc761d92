nodes:
  BASKET:
    info: Follow the ball, and throw it up and forward whenever it is in reach.
    action: target = state["ballPosX"] + 0.3; data["vertical"] = 1; data["kick"] = 1
    decision: state["selfCanPlay"] && state["facing"] < 0
    yes: WALK; THROW
    no: WALK

  THROW: data["kick"] = 0; data["lift"] = 1
