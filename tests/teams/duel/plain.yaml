# As trees for the original game are: with no name and no game, scratch keys, and a division by a speed that is often 0.
include:
  - moves.yaml

expressions:
  pace: 2

nodes:
  ROOT:
    action: >-
      data["fall time"] = (ground - state["ballPosY"]) / state["ballVelY"];
      data["spot"] = state["ballPosX"] + max(0, min(0.3, data["fall time"])) * state["ballVelX"] + 0.4;
      data["_odd"] = 0 / (state["otherPosY"] - state["otherPosY"]);
      data["sprint"] = 1;
    decision: abs(state["selfPosX"] - state["ballPosX"]) < 1 && state["ballPosY"] - state["selfPosY"] < 2 && !(data["_odd"] < 0)
    yes: HEAD_FOR_SPOT; LEAP
    no: HEAD_FOR_SPOT

  LEAP: data["jump"] = 1 / 0
