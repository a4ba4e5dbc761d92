nodes:
  ROOT: data["strategy"] = BALANCED
  SPARE: data["kick"] = 1
