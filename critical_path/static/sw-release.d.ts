/** The server writes this at the top of the service worker: the client's version, and the files that it needs offline. */
declare const RELEASE: { version: string; files: string[] };
