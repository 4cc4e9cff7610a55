import { engineStatus } from "@lob-papers/tfjs-compile/engines";

export default { test: { env: engineStatus("tfjs-node").env } };
