/** The requests behind the sign-in form, and what a device remembers of them. */

import { signIn, whySignedOut } from '../device/account.js';
import { deviceStorage } from '../device/web-storage.js';
import { preferences } from '../ui/preferences.js';
import { mayHaveBeenDone } from './lost-answers.js';
import { unshownCodes } from './unshown-codes.js';

/** @typedef {'login' | 'register' | 'recover'} Mode */

export const noteSignedInHere = () => deviceStorage.set('signed-in', true);

/** After a sign-out, the first release left no other trace than `taught`. */
export const hasSignedInHere = () => !!(whySignedOut() || deviceStorage.get('signed-in') || preferences.taught);

/**
 * A name that this device asked for and heard nothing of may be taken by that very request, so then it signs in.
 * @param {Record<string, string>} values
 */
async function register(values) {
  const unanswered = deviceStorage.get('registering');
  deviceStorage.set('registering', true);
  try {
    return await signIn('register', { ...values, will_confirm: true });
  } catch (/** @type {any} */ error) {
    if (!mayHaveBeenDone(error)) deviceStorage.set('registering', unanswered);
    if (!unanswered || error.code !== 'name_taken') throw error;
    return signIn('login', values).catch((again) => Promise.reject(again.code === 'bad_credentials' ? error : again));
  }
}

/** @param {Mode} mode @param {Record<string, string>} values */
export async function enter(mode, values) {
  const request = mode === 'recover' ? { ...values, will_confirm: true } : values;
  const { player, recovery_code: code } = await (mode === 'register' ? register(values) : signIn(mode, request));
  deviceStorage.set('registering', null);
  noteSignedInHere();
  if (code) unshownCodes.set(player.id, code);
  const taught = `${player.id}:taught`;
  if (mode === 'register') deviceStorage.set(taught, deviceStorage.get(taught) ?? false);
  return { ...player, local: true };
}
