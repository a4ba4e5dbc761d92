game: duel
nodes:
  ROOT: data["horizontal"] = 0
