import { gather } from "../gather.ts";
import type { Doctor } from "./contract.ts";

export type { Call, Doctor, Location, OtherFile, SettingsFile } from "./contract.ts";
export { at, fault, type Finding, type FindingCode, inFile, type Remark, unique, warning } from "./finding.ts";
export { misspelt, patternRemarks } from "./patterns.ts";
export { callRemarks } from "./programs.ts";

/** The checks of each client that has some. */
export const DOCTORS: readonly Doctor[] = [
  ...gather(import.meta.glob<Doctor>("../../*/doctor.ts", { eager: true, import: "doctor" })).values(),
];
