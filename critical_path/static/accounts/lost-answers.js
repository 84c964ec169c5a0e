/** Tells a refusal from a request whose outcome is unknown. */

/** @param {{status: number}} error No answer came, or a failure that may have followed the change. */
export const mayHaveBeenDone = ({ status }) => status === 0 || status >= 500;
