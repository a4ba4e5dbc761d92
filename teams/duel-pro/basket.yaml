expressions:
  basketBehind: 0.48
  basketLead: 0.03
  basketHoop: -7.01
  basketSlack: 0.55
  basketNearest: -6.83
  basketLeap: 1.17
  basketLeapRange: 0.75
  basketHeight: 0.77
  toHoop: state["ballPosX"] - basketHoop

nodes:
  BASKET:
    info: Chase the ball, and hold it still. Is there room to throw it over the rim?
    action: >
      data["stop"] = 1; data["vertical"] = 1;
      target = state["selfMeetX"] + basketLead * state["ballVelX"] + basketBehind
    decision: state["ballPosX"] > basketNearest
    yes: RUN; CATCH; WEIGH_THE_SHOT
    no: BRING_IT_OUT

  CATCH:
    decision: abs(soonAhead - basketBehind) < basketLeapRange && soonAbove > basketLeap && soonAbove < 2.5
    yes: JUMP

  WEIGH_THE_SHOT:
    info: A lift with a kick rises at the top speed, 14, so only the charge decides how far it goes.
    action: >
      data["_seconds"] = (14 + sqrt(max(0, 196 - 33.35 * (basketHeight - state["ballPosY"])))) / 16.68;
      data["_short"] = toHoop - data["_seconds"] * (20 * state["charge"] - 0.85 * state["ballVelX"])
    decision: data["_short"] > basketSlack
    yes: CHARGE
    no: THROW

  CHARGE: data["kick"] = 1

  THROW:
    info: Out of reach, letting go only starts the charge again.
    action: data["lift"] = canKick && state["charge"] > 0; data["kick"] = state["charge"] == 0

  BRING_IT_OUT:
    info: It is too near their hoop, so knock it gently toward the middle.
    action: >
      target = state["selfMeetX"] - basketBehind;
      data["vertical"] = 0;
      data["kick"] = !(state["selfCanPlay"] && state["facing"] > 0 && state["charge"] > 0) && state["charge"] < 0.3;
      data["stop"] = state["ballVelX"] < 1
    yes: RUN
