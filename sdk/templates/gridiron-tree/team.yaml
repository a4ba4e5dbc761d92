# A team of Touchline's gridiron. The tree is evaluated for each of our players, 60 times a second: it reads `state`
# and writes `data`. Lengths are yards, and the offence runs toward y = 0. `touchline tree plot team.yaml` draws it.
name: "new-team"
author: ""
game: gridiron

nodes:
  ROOT:
    decision: state["attacking"]
    yes: OFFENCE
    no: PURSUE

  OFFENCE:
    info: Number 0 is the runner.
    decision: state["number"] == 0
    yes: RUN
    no: BLOCK

  RUN:
    info: The threat is the free defender who is nearest the runner.
    action: data["moveY"] = -1
    decision: state["threatDist"] < 2
    yes: STEP_ASIDE

  STEP_ASIDE:
    decision: state["threatPosX"] < state["selfPosX"]
    yes: GO_RIGHT
    no: GO_LEFT

  GO_RIGHT: data["moveX"] = 1
  GO_LEFT: data["moveX"] = -1

  BLOCK:
    info: A blocker holds whoever it touches, for the rest of the play.
    action: data["goToX"] = state["opponentPosX"]; data["goToY"] = state["opponentPosY"]

  PURSUE:
    info: Going across more than down gets a defender in front of the runner.
    action: data["moveX"] = 2 * (state["runnerPosX"] - state["selfPosX"]);
      data["moveY"] = state["runnerPosY"] - state["selfPosY"]
