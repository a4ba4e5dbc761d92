export { Vec2 as Vector } from "touchline";
export default (number) => 150 * (number - 2);
