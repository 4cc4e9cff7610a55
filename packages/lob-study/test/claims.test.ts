import { expect, test } from "vitest";
import { estimatedCell, judge, plainCell, tested, withHolm } from "../dist/index.js";

/** One cell for each value, at horizons 1, 2, …, with a standard error of 1. */
const tableOf = (values, more = {}, metric = "gap") => ({
  id: "main",
  cells: values.map((value, index) =>
    estimatedCell({ horizon: index + 1 }, metric, {
      value,
      standardError: 1,
      degreesOfFreedom: 1e6,
      blocks: 30,
      ...more,
    }),
  ),
});
const claimOf = (...conditions) => ({
  id: "claim",
  conditions: conditions.map((condition) => ({ table: "main", metric: "gap", ...condition })),
});
const verdictOf = (condition, values) => judge(claimOf(condition), [tableOf(values)], { modified: false }).verdict;

test.for([
  [{ above: 0 }, [3, 4], "supported"],
  [{ above: 0 }, [3, 1], "inconclusive"],
  [{ above: 0 }, [9, -3], "contradicted"],
  [{ above: 0 }, [2.1], "supported"],
  [{ above: 0 }, [2.1, 2.1], "inconclusive"], // each alone passes, but not Holm's correction
  [{ above: 0, rule: "any" }, [3, -9], "supported"],
  [{ above: 0, rule: "any" }, [0, -9], "inconclusive"],
  [{ above: 0, rule: "any" }, [-3, -9], "contradicted"],
  [{ above: 0, rule: { atLeast: 2 } }, [4, 4, -4], "supported"],
  [{ above: 0, rule: { atLeast: 2 } }, [4, 0, -4], "inconclusive"],
  [{ above: 0, rule: { atLeast: 2 } }, [4, -4, -4], "contradicted"],
  [{ above: 0, rule: { share: 0.7 } }, [4, 4, 4, -4], "supported"],
  [{ above: -3, below: 3 }, [0.5], "supported"],
  [{ above: -1, below: 1 }, [0], "inconclusive"], // no difference found is not a match
  [{ above: -1, below: 1 }, [4], "contradicted"],
  [{ below: 0, supportOnly: true }, [9], "inconclusive"],
  [{ above: 0, where: { horizon: 1 } }, [3, -9], "supported"],
  [{ above: 0, where: { horizon: [1, 3] } }, [9, 9], "not-tested"],
  [{ above: 0, rule: { atLeast: 3 } }, [9, 9], "not-tested"],
  [{ above: 0 }, [9, NaN], "not-tested"],
  [{ above: 0 }, [], "not-tested"],
  [{ above: 0, table: "other" }, [9], "not-tested"],
])("%j over %j is %s", ([condition, values, verdict]) => {
  expect(verdictOf(condition, values)).toBe(verdict);
});

test("a claim that is not tested still shows the cell that would decide it, and says why", () => {
  const claim = claimOf({ above: 0 });
  const short = judge(claim, [tableOf([9, 5], { blocks: 29 })], { cut: "the budget is cut by epochs", modified: true });
  expect(short).toMatchObject({
    verdict: "not-tested",
    value: 5,
    low: expect.closeTo(5 - 1.96, 3),
    reason: "The budget is cut by epochs; under 30 blocks of time.",
    modifiedProtocol: true,
  });
  const bare = { id: "main", cells: [plainCell({}, "gap", 9)] };
  expect(judge(claim, [bare], {})).toMatchObject({
    verdict: "not-tested",
    value: 9,
    reason: "A cell has no interval.",
  });
  expect(judge(claim, [{ ...bare, skipped: "No prices." }], {}).reason).toBe("No prices.");
});

test("every condition must hold, and one that is contradicted gives the number", () => {
  const both = (values) =>
    judge(claimOf({ above: 0, where: { horizon: 1 } }, { above: 0, where: { horizon: 2 } }), [tableOf(values)], {});
  expect([both([3, 4]), both([3, 0]), both([0, -4])].map(({ verdict, value }) => [verdict, value])).toEqual([
    ["supported", 3],
    ["inconclusive", 3],
    ["contradicted", -4],
  ]);
});

test("Holm's family in a table is the tested cells of one metric", () => {
  const cells = [...tableOf([1.959964, 0]).cells, ...tableOf([1.959964], {}, "other").cells].map(tested);
  expect(withHolm(cells).map(({ pHolm }) => Number(pHolm.toFixed(4)))).toEqual([0.1, 1, 0.05]);
});

test.for([
  ["macroF1", 0.1, [0, 0.492]],
  ["accuracy", 0.9, [0.508, 1]],
  ["mcc", -0.9, [-1, -0.508]],
  ["coverShare", 0.1, [0, 0.492]],
  ["r2", 0.9, [0.508, 1]],
  ["r2", -0.9, [-1.292, -0.508]],
  ["macroF1Margin", 0.1, [-0.292, 0.492]],
  ["macroF1Margin", -0.9, [-1, -0.508]],
  ["netBps", 0.9, [0.508, 1.292]],
])("the interval of %s at %d stays within what the metric can be", ([metric, value, interval]) => {
  const { low, high, uncertainty } = estimatedCell({}, metric, { value, standardError: 0.2, degreesOfFreedom: 1e6 });
  expect([low, high, uncertainty.standardError]).toEqual([...interval.map((end) => expect.closeTo(end, 3)), 0.2]);
});
