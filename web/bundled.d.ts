// What the build supplies.

/// <reference types="vite/client" />

declare const WORKER_SOURCE: string;

/** CSV text. */
declare const REAL_SAMPLES: { countries: string; penguins: string };
