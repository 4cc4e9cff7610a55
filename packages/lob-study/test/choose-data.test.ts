import { expect, test } from "vitest";
import { withKind } from "../dist/choose-data.js";

test.for([
  [["SIM-A"], "simulated"],
  [["GOOG", "SIM-A"], "simulated"],
  [["GOOG"], "other"],
])("files of %j are called %s", async ([instruments, kind]) => {
  const study = { data: { entries: [] }, instruments: new Set(instruments) };
  expect(await withKind({ isPaperData: () => false }, { files: [] }, study)).toEqual({ kind, files: [] });
});
