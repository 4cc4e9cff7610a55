import type { Format } from "../formats/format.js";

export const panelFormats: Format[] = [];
