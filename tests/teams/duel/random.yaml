# Presses anything at all, afresh on every tick.
game: duel
expressions:
  # One number is drawn on a tick, and its digits serve as several.
  digit: floor(state["random"] * data["_scale"]) % 10
nodes:
  ROOT: >
    data["_scale"] = 10; data["horizontal"] = digit / 4.5 - 1;
    data["_scale"] = 100; data["jump"] = digit < 2; data["sprint"] = digit % 2;
    data["_scale"] = 1000; data["kick"] = digit < 8;
    data["_scale"] = 10000; data["lift"] = digit < 3; data["stop"] = digit > 7;
    data["_scale"] = 100000; data["vertical"] = digit / 4.5 - 1
