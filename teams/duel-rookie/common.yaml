expressions:
  target: data["_target"]
  ballAhead: state["selfPosX"] - state["ballPosX"]
  ballAbove: state["ballPosY"] - state["selfPosY"]

nodes:
  WALK:
    info: Toward the target, and slower when it is near.
    action: data["horizontal"] = 3 * (target - state["selfPosX"])

  JUMP: data["jump"] = 1
