import "touchline/football";

export const name = "briefed";
export const wantsAdvice = true;
export const play = (view) => view.us.map((me) => me.runTo(view.ball.position));
