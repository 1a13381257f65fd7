// What the build supplies.

declare const WORKER_SOURCE: string;

/** CSV text. */
declare const REAL_SAMPLES: { countries: string; penguins: string };

declare module "*.css?inline" {
  const text: string;
  export default text;
}
