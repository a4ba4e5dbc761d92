expressions:
  volleyBehind: 0.64
  volleyWait: 5.03
  volleyLeap: 3.24
  volleyLeapRange: 0.46
  volleySpike: 0.87
  volleyLead: -0.1

nodes:
  VOLLEY:
    info: Is the ball coming down on our side?
    action: data["kick"] = 1; data["vertical"] = volleySpike - 0.2 * state["ballPosY"]
    decision: state["ballLandX"] > 0
    yes: RETURN_IT; CLEAR_THE_NET
    no: WAIT

  RETURN_IT:
    info: Get just behind it, and jump into it.
    action: target = state["ballLandX"] + volleyLead * state["ballVelX"] + volleyBehind
    decision: abs(soonAhead - volleyBehind) < volleyLeapRange && soonAbove < volleyLeap && ballAbove > 0.5
    yes: RUN; JUMP
    no: RUN

  CLEAR_THE_NET:
    info: A ball at our feet is lifted, and kicked too if we face the net.
    action: data["lift"] = state["selfCanPlay"] && state["ballPosY"] < -1.5
    decision: canKick
    yes: SPIKE

  SPIKE: data["kick"] = 0

  WAIT:
    action: target = volleyWait
    yes: RUN
