// The generated samples. Each is the same on every call.

import { range } from "d3-array";
import { csvFormat } from "d3-dsv";
import { randomLcg, randomNormal, randomPoisson } from "d3-random";

const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

/** Clicks follow the text match and popularity, and barely notice freshness. */
export function searchCsv(): string {
  const uniform = randomLcg(11);
  const normal = randomNormal.source(uniform)();
  const formats = [
    { name: "article", appeal: 0 },
    { name: "video", appeal: 0.4 },
    { name: "forum", appeal: -0.3 },
  ] as const;
  const rows = range(2400).map((row) => {
    const match = normal();
    const fame = normal();
    const freshness = sigmoid(1.3 * normal() - 0.3 * fame);
    const authority = sigmoid(0.6 * fame + normal());
    const titleMatch = sigmoid(0.7 * match + normal());
    const seconds = Math.exp(0.4 + 0.45 * normal());
    const format = formats[Math.floor(uniform() * formats.length)] ?? formats[0];
    const appeal =
      0.8 * match +
      0.6 * fame +
      1.6 * titleMatch +
      1.2 * authority +
      0.9 * freshness -
      0.35 * seconds +
      format.appeal +
      normal();
    return {
      query: `q${Math.floor(row / 10) + 1}`,
      freshness: freshness.toFixed(2),
      text_match: sigmoid(match).toFixed(2),
      title_match: titleMatch.toFixed(2),
      popularity: Math.round(100 * sigmoid(fame)),
      authority: authority.toFixed(2),
      load_seconds: seconds.toFixed(1),
      format: format.name,
      clicks: Math.max(0, Math.min(4, Math.round(appeal - 0.6))),
    };
  });
  return csvFormat(rows);
}

/** Late payments raise the risk of default a little. Some applicants give no years of work. */
export function loansCsv(): string {
  const uniform = randomLcg(23);
  const normal = randomNormal.source(uniform)();
  const poisson = randomPoisson.source(uniform);
  const rows = range(3000).map(() => {
    const strain = normal();
    const age = Math.round(21 + 45 * sigmoid(normal() - 0.4));
    const income = 52 * Math.exp(0.4 * normal() - 0.1 * strain);
    const debtRatio = sigmoid(0.5 * strain + 0.5 * normal() - 0.7);
    const cardUse = sigmoid(0.6 * strain + normal() - 0.3);
    const latePayments = poisson(Math.exp(0.35 * strain - 0.2))();
    const yearsEmployed = Math.round((age - 20) * uniform() * 0.7);
    const home =
      uniform() < sigmoid((38 - age) / 9) ? "rent" : uniform() < 0.7 ? "mortgage" : "own";
    const risk =
      4 * debtRatio +
      2 * cardUse +
      0.12 * latePayments -
      1.1 * Math.log(income / 52) -
      0.05 * yearsEmployed +
      (home === "rent" ? 0.4 : 0) -
      3.7;
    return {
      late_payments: latePayments,
      debt_ratio: debtRatio.toFixed(2),
      card_use: cardUse.toFixed(2),
      income_thousands: Math.round(income),
      age,
      years_employed: uniform() < 0.04 ? "" : yearsEmployed,
      home,
      default: uniform() < sigmoid(risk) ? "yes" : "no",
    };
  });
  return csvFormat(rows);
}

export function lineCsv(): string {
  return csvFormat(range(41).map((step) => ({ x: step / 4, y: (0.4 + step / 20).toFixed(2) })));
}
