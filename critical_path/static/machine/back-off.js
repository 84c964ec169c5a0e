/** How long to wait before trying something again. */

/**
 * The wait doubles with each failure, up to 20 s. It has jitter, so that a crowd does not come back in step.
 * @param {number} failures @param {number} random From 0 to 1.
 */
export const backOffMs = (failures, random) => Math.min(20000, 250 * 2 ** failures) * (0.5 + random / 2);
