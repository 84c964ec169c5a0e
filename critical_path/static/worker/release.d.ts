/** The server writes this into /sw.js: the client's version, and the files and parts of words that it needs offline. */
declare const RELEASE: { version: string; files: string[]; parts: string[] };
