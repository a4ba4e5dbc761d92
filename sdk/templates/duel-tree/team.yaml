# A team of Touchline's duel. The tree is evaluated 50 times a second: it reads `state` and writes `data`.
# We are on the right and attack toward -x, and +y is up. `touchline tree plot team.yaml` draws it.
name: "new-team"
author: ""
game: duel
modes: [football, volley, basket]

expressions:
  # How far we are to the right of where the ball will come down.
  behind: state["selfPosX"] - state["ballLandX"]
  ballAbove: state["ballPosY"] - state["selfPosY"]
  ballIsNear: abs(state["ballPosX"] - state["selfPosX"]) < 1

nodes:
  ROOT:
    action: data["sprint"] = 1; data["vertical"] = 0.5
    yes: RUN; MAYBE_JUMP; MAYBE_KICK

  RUN:
    info: Get just behind the ball, so that it bounces their way.
    decision: behind < 0.25
    yes: GO_RIGHT
    no: GO_LEFT

  GO_RIGHT: data["horizontal"] = 1
  GO_LEFT: data["horizontal"] = -1

  MAYBE_JUMP:
    decision: ballIsNear && ballAbove > 1 && ballAbove < 2.5
    yes: JUMP

  JUMP: data["jump"] = 1

  MAYBE_KICK:
    info: Holding the button charges a kick, and letting go kicks.
    decision: state["selfCanPlay"] && state["facing"] < 0
    yes: LET_GO
    no: CHARGE

  LET_GO: data["kick"] = 0
  CHARGE: data["kick"] = 1
