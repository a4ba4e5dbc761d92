expressions:
  footballBehind: 0.45
  footballLead: 0.02
  footballHeight: -2.38
  footballHop: 1.11
  footballLeap: 1.36
  footballLeapRange: 0.54
  footballLate: 2.52
  footballPost: 3.2
  footballCharge: 0.1
  footballHopHeight: 1.8
  footballBack: 1.4
  footballHeader: 4.73

nodes:
  FOOTBALL:
    info: Always charge a kick, and slow a ball that is going our way. Is the ball in front of us?
    action: data["kick"] = 1; data["stop"] = state["ballVelX"] > 0
    decision: ballAhead > 0
    yes: AIM; ATTACK_OR_GUARD
    no: GET_BACK

  AIM:
    info: Allow for the drop, so that the shot arrives over a standing player and under the roof.
    action: >
      data["_seconds"] = max(state["ballPosX"] + 7, 1) / (20 * max(state["charge"], 0.5));
      data["_rise"] = (footballHeight - state["ballPosY"]) / data["_seconds"] + 9.81 * data["_seconds"];
      data["vertical"] = (data["_rise"] - state["ballVelY"]) / 20
    decision: canKick && state["charge"] > footballCharge
    yes: SHOOT

  SHOOT: data["kick"] = 0

  ATTACK_OR_GUARD:
    info: Will they get there well before us?
    decision: abs(state["selfMeetX"] - state["selfPosX"]) > abs(state["selfMeetX"] - state["otherPosX"]) + footballLate
    yes: GUARD
    no: ATTACK

  ATTACK:
    action: target = state["selfMeetX"] + footballLead * state["ballVelX"] + footballBehind
    yes: RUN; MEET_HIGH_BALL

  GUARD:
    action: target = max(min(state["ballPosX"] + 9, footballPost), state["ballLandX"] + footballBehind)
    yes: RUN; MEET_HIGH_BALL

  MEET_HIGH_BALL:
    decision: abs(soonAhead) < footballLeapRange && soonAbove > footballLeap && soonAbove < footballHeader && ballAbove > 0.3
    yes: JUMP

  GET_BACK:
    info: Hop over a low ball, or we would run it into our own goal.
    action: target = min(max(state["ballPosX"], state["ballSoonX"]) + footballBack, 7.5)
    decision: ballAhead > -footballHop && ballAbove < footballHopHeight && soonAbove < footballHopHeight
    yes: RUN; JUMP
    no: RUN
