// The twin of dreamer.rs.
export function play(sight) {
  const world = sight.world();
  world.them[3] = { x: 20, y: 11 };
  const { goal, next, ball, us, them } = world.rollOut({ turns: 200, actions: { 7: "N" }, actionTurns: 24 });
  console.log(world.ball.x, goal, next, ball.x, ball.y, us[sight.player].x, them[3].x, them[3].y);
  return sight.ball;
}
