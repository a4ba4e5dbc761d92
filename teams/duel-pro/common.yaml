expressions:
  target: data["_target"]
  ballAhead: state["selfPosX"] - state["ballPosX"]
  ballAbove: state["ballPosY"] - state["selfPosY"]
  soonAhead: state["selfPosX"] + 0.2 * state["selfVelX"] - state["ballSoonX"]
  soonAbove: state["ballSoonY"] - state["selfPosY"]
  canKick: state["selfCanPlay"] && state["facing"] < 0

nodes:
  RUN:
    info: Sprint to the target, braking so as to stop on it. Is the ball just ahead?
    action: >
      data["sprint"] = 1;
      data["horizontal"] = 3 * (target - state["selfPosX"]) - 0.12 * state["selfVelX"]
    decision: ballAhead > 0 && ballAhead < 1.1 && abs(ballAbove) < 1
    yes: FACE_THEM

  FACE_THEM:
    info: A kick goes the way that we face, and the least step turns us.
    action: data["horizontal"] = min(data["horizontal"], -0.01)

  JUMP:
    info: Only a new press jumps. The second jump is kept for the top of the first.
    action: data["jump"] = state["selfVelY"] <= 2 && !state["holdsJump"]
