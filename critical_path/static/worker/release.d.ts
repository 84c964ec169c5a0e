/** The server writes this into /sw.js: the client's version, and the files that it needs offline. */
declare const RELEASE: { version: string; files: string[] };
