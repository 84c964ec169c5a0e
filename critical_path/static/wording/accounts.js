/** The words of signing in. */

export const SIGN_IN = {
  titles: { login: 'Sign in to play', register: 'Create your account', recover: 'Choose a new password' },
  leads: {
    login: 'One board a day. About two minutes.',
    register: 'A name and a password. No email needed.',
    recover: 'Use the recovery code you saved.',
  },
  actions: { login: 'Sign in', register: 'Create account', recover: 'Set password' },
  links: { login: 'Sign in instead', register: 'Create an account', recover: 'Forgot password?' },
  name: 'Name',
  password: 'Password',
  newPassword: 'New password',
  passwordHelp: 'At least 8 characters.',
  code: 'Recovery code',
  codeTitle: 'Save your recovery code',
  codeWhy: 'It is the only way back in if you forget your password, and it is shown only once.',
  codeKept: 'Continue',
  copy: 'Copy code',
  copied: 'Copied.',
  copyByHand: 'Selected, for you to copy.',
  hostOnly: 'Open the game from the app or site that offers it, and you will be signed in.',
  throughHost: 'Sign in',
  throughHostInstead: 'Sign in with your usual account',
  linkFailed: 'That sign-in link no longer works. Sign in again to play.',
  handoffFailed: 'That sign-in link no longer works. Open the game again from your app.',
};
