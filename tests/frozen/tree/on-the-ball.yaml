# What to do with a ball in reach. A margin is by how many pixels a kick clears the opponents.
expressions:
  aimX: data["aimX"]
  aimY: data["aimY"]

nodes:
  PLAY:
    info: Weighing kicks costs fuel, so do it only with the ball in reach.
    decision: state["selfCanPlay"]
    yes: ATTACK

  ATTACK:
    info: Would a shot go in?
    decision: state["shotMargin"] > -3
    yes: SHOOT
    no: BUILD_UP

  SHOOT: data["kick"] = 1; aimX = 500; aimY = state["shotY"]

  BUILD_UP:
    info: Is the nearest teammate ahead, and free?
    decision: state["matePosX"] > state["selfPosX"] + 30 && state["matePassMargin"] > 3
    yes: PASS
    no: ADVANCE

  PASS: data["pass"] = 1; aimX = state["matePosX"] + 20; aimY = state["matePosY"]

  ADVANCE:
    info: Is an opponent in the way?
    decision: state["opponentBallDist"] < 120 && state["opponentPosX"] > state["ballPosX"]
    yes: GO_ROUND
    no: DRIBBLE

  GO_ROUND: >
    data["kick"] = 1; data["power"] = 0.7; aimX = state["ballPosX"] + 60;
    aimY = state["ballPosY"] + (state["opponentPosY"] < state["ballPosY"] ? 100 : -100)

  DRIBBLE: data["kick"] = 1; data["power"] = 0.45
