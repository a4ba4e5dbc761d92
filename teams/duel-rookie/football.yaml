nodes:
  FOOTBALL:
    info: Is the ball in front of us?
    decision: ballAhead > 0
    yes: PUSH
    no: GET_BACK

  PUSH:
    action: target = state["ballPosX"]
    decision: ballAhead < 1 && ballAbove > 0.8 && ballAbove < 2
    yes: WALK; JUMP
    no: WALK

  GET_BACK:
    info: Hop over a low ball, or we would walk it into our own goal.
    action: target = state["ballPosX"] + 1; data["sprint"] = 1
    decision: ballAhead > -1.6 && ballAbove < 0.6
    yes: WALK; JUMP
    no: WALK
