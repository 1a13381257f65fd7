import type { SampleName } from "../state/document.js";
import { lineCsv, loansCsv, searchCsv } from "./synthetic.js";

export const sampleCsv: Record<SampleName, () => string> = {
  search: searchCsv,
  loans: loansCsv,
  line: lineCsv,
  countries: () => REAL_SAMPLES.countries,
  penguins: () => REAL_SAMPLES.penguins,
};
