/** The bytes in each file that download.js fetches. scripts/bundle defines it. */
declare const FILE_SIZES: Record<string, number>;
