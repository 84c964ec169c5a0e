/** Why the tile could not sign in or open the game. A host gets the code and the message in `critical-path:error`. */

/** For each code, the key of the words that the player is shown. */
export const WORDS_FOR_ERROR = {
  signed_out: 'embed-signed-out',
  token_failed: 'embed-failed',
  bad_handoff: 'embed-failed',
  unreachable: 'common-unreachable',
  popup_blocked: 'embed-blocked',
};

export class TileError extends Error {
  /** @param {keyof typeof WORDS_FOR_ERROR} code @param {string} message For the host's engineer, in English. */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** A browser does not tell a page whether a server is down or has refused its origin, so the message names both. */
export const unreachable = () =>
  new TileError(
    'unreachable',
    `The game did not answer. Check that it is running, and that ${location.origin} is in CRITICAL_PATH_ALLOWED_ORIGINS.`,
  );

/** @param {any} error From the host's token route or from a call to the game. */
export function asTileError(error) {
  if (error instanceof TileError) return error;
  if (error?.code === 'bad_handoff') return new TileError('bad_handoff', error.message);
  return error?.status ? new TileError('unreachable', error.message) : unreachable();
}
