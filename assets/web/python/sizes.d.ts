declare global {
  /** The bytes in each file that download.js fetches. scripts/bundle defines it. */
  const FILE_SIZES: Record<string, number>;
}

export {};
