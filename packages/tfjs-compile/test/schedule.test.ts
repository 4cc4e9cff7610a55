import { expect, test } from "vitest";
import { scheduled } from "../src/compiled/schedule.js";

const node = (name, ...input) => ({ opType: "Add", input, output: [name], attributes: {} });
const runOrder = (nodes) =>
  scheduled(nodes)
    .map(({ output }) => output[0])
    .reverse();

test("a branch is finished before the next one begins", () => {
  const branches = ["a", "b", "c"];
  const nodes = [1, 2, 3].flatMap((depth) => branches.map((name) => node(name + depth, name + (depth - 1))));
  expect(runOrder([...nodes, node("end", "a3", "b3", "c3")]).join(" ")).toBe("c1 c2 c3 b1 b2 b3 a1 a2 a3 end");
});

test("a result that is read much later gets a reader at once", () => {
  const chain = Array.from({ length: 30 }, (_, at) => node(`t${at + 1}`, `t${at}`));
  const order = runOrder([node("t0", "x"), node("side", "t0"), ...chain, node("end", "side", "t30")]);
  expect(order.slice(0, 4)).toEqual(["t0", "side", "side_due", "t1"]);
  expect(order).toHaveLength(34);
});
