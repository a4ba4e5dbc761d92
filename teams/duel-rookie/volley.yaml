nodes:
  VOLLEY:
    info: Is the ball on our side?
    decision: state["ballPosX"] > 0
    yes: HEAD_IT
    no: WAIT

  HEAD_IT:
    action: target = state["ballPosX"] + 0.35; data["sprint"] = 1
    decision: abs(ballAhead) < 1.5 && ballAbove < 2 && ballAbove > 0
    yes: WALK; JUMP
    no: WALK

  WAIT:
    action: target = 3.5
    yes: WALK
