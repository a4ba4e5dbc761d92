# One player goes for the ball, one covers and one gets ahead. It uses none of the playbook.
name: tree
author: Touchline

include:
  - on-the-ball.yaml

expressions:
  x: data["goToX"]
  y: data["goToY"]
  ballX: state["ballEndX"]
  ballY: state["ballEndY"]
  ours: state["ourTicksToBall"] < state["theirTicksToBall"]

nodes:
  ROOT:
    yes: RUN; PLAY

  RUN:
    decision: state["number"] == 0
    yes: KEEPER
    no: FIELD

  KEEPER:
    info: Come out only for a shot, or a ball that is near.
    decision: state["ballGoingIn"] < 0 || hypot(state["selfMeetX"] + 500, state["selfMeetY"]) < 110
    yes: CHASE
    no: NARROW_THE_ANGLE

  NARROW_THE_ANGLE: >
    data["_far"] = hypot(state["ballPosX"] + 500, state["ballPosY"]);
    x = -500 + 35 * (state["ballPosX"] + 500) / data["_far"];
    y = 35 * state["ballPosY"] / data["_far"]

  FIELD:
    info: Is this the player who can get to the ball soonest?
    decision: state["rank"] == 0
    yes: CHASE
    no: OFF_THE_BALL

  CHASE: x = state["selfMeetX"]; y = state["selfMeetY"]

  OFF_THE_BALL:
    decision: state["rank"] == 1 && ours
    yes: GET_AHEAD
    no: COVER

  GET_AHEAD:
    info: A pass away from the ball, toward the middle.
    action: 'x = min(ballX + 140, 400); y = ballY + (ballY < 0 ? 90 : -90)'

  COVER:
    info: Between the ball and our goal, one behind the other.
    action: x = max(ballX - 110 * state["rank"], -390); y = ballY * (1 - 0.3 * state["rank"])
