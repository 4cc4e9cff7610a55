import type { Results } from "@lob-papers/lob-study";
import { MODIFIED } from "./claims.js";

/** How a run's numbers are named, so that none is taken for more than it is. */
export interface Provenance {
  simulated: boolean;
  /** Stands with every table and figure. */
  label: string;
  /** The same in brief, for a page that opens with the label. */
  tag: string;
  published: string;
  ours: string;
}

const LABELS = {
  simulated: "SIMULATED data, which says nothing about real markets",
  other: "data other than the paper's",
  paper: "the paper's data",
};

export function provenance({ data, laterData, preset, claims }: Results): Provenance {
  const laterSimulated = laterData?.kind === "simulated" && data.kind !== "simulated";
  const papersOwn = data.kind === "paper";
  // The quick preset is a change in itself.
  const modified = preset === "paper" && claims.some(({ modifiedProtocol }) => modifiedProtocol);
  const subject = LABELS[data.kind] + (laterSimulated ? ", with a SIMULATED later period" : "");
  return {
    simulated: data.kind === "simulated" || laterSimulated,
    label: `On ${subject}; preset ${preset}${modified ? `, ${MODIFIED}` : ""}.`,
    tag: data.kind === "simulated" ? "SIMULATED data" : laterSimulated ? "SIMULATED later data" : `On ${subject}.`,
    published: papersOwn ? "published" : "published (other data)",
    ours: papersOwn && preset === "paper" && !modified ? "replicated" : "ours",
  };
}
