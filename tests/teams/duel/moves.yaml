# A library in the original game's manner: it uses names that only the file which includes it defines.
expressions:
  ground: -3.6
  pace: 99 # replaced there

nodes:
  HEAD_FOR_SPOT:
    decision: state["selfPosX"] > data["spot"]
    yes: WEST
    no: EAST

  WEST: data["horizontal"] = -1 * pace
  EAST: data["horizontal"] = pace
  NEVER_USED: data["jump"] = a_name_that_nobody_defines
