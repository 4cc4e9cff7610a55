import { engineStatus } from "@lob-papers/lob-train";

export default { test: { env: engineStatus("tfjs-node").env } };
