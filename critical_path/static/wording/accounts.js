/** The words of signing in, and of the recovery code. */

export const SIGN_IN = {
  titles: { login: 'Sign in to play', register: 'Create your account', recover: 'Choose a new password' },
  leads: {
    login: 'One board a day. About two minutes.',
    register: 'Turn the pipes until the light reaches every tile. One puzzle a day, in about two minutes.',
    recover: 'Use the recovery code you saved.',
  },
  actions: { login: 'Sign in', register: 'Create account', recover: 'Set password' },
  links: { login: 'Sign in instead', register: 'Create an account', recover: 'Forgot password?' },
  name: 'Name',
  password: 'Password',
  newPassword: 'New password',
  passwordHelp: 'At least 8 characters.',
  firstPasswordHelp: 'At least 8 characters. No email needed.',
  code: 'Recovery code',
  sessionEnded: "You've been signed out on this device. Sign in to carry on where you left off.",
  hostOnly: 'Open the game from the app or site that offers it, and you will be signed in.',
  sessionEndedHostOnly: "You've been signed out on this device. Open the game again from your app to carry on.",
  throughHost: 'Sign in',
  throughHostInstead: 'Sign in with your usual account',
  linkFailed: 'That sign-in link no longer works. Sign in again to play.',
  handoffFailed: 'That sign-in link no longer works. Open the game again from your app.',
};

export const RECOVERY = {
  offer: 'Get your recovery code',
  title: 'Save your recovery code',
  why: 'It is the only way back in if you forget your password, and it is shown only once.',
  copy: 'Copy code',
  copied: 'Copied.',
  copyByHand: 'Selected, for you to copy.',
  done: 'Done',
  newCode: 'New recovery code',
  newCodeWhy: 'It is the only way back in if you forget your password. Any earlier code will stop working.',
  replaced: 'A newer code has replaced that one, so it no longer works. You can make another here.',
  currentPassword: 'Current password',
  make: 'Make a new code',
  decline: 'No thanks',
};
