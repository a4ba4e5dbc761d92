# A Touchline team. The tree is evaluated for each of our four players, 60 times a second.
# It reads `state` and writes `data`. We attack toward +x, and the centre spot is (0, 0).
# `touchline tree plot team.yaml` draws it.
name: "new-team"
author: ""

expressions:
  keeper: state["number"] == 0
  # The field player who can get to the ball soonest has rank 0.
  first: state["rank"] == 0

nodes:
  ROOT:
    info: A kick only happens if the ball is in reach, so it is safe to ask on every tick.
    action: data["kick"] = 1
    decision: keeper
    yes: KEEP_GOAL
    no: FIELD

  KEEP_GOAL: data["goToX"] = -480; data["goToY"] = state["ballPosY"] / 8

  FIELD:
    decision: first
    yes: CHASE
    no: SUPPORT

  CHASE: data["goToX"] = state["selfMeetX"]; data["goToY"] = state["selfMeetY"]

  SUPPORT:
    info: Keep level with the ball, each in a lane of its own.
    action: data["goToX"] = state["ballPosX"]; data["goToY"] = 150 * (state["number"] - 2)
