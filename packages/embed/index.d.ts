/**
 * Loads `<critical-path-tile>` from the game, and resolves once the element is defined. Calls share one download, and
 * after a failure the next call tries again. On a server it resolves at once, and does nothing.
 *
 * @param gameUrl Where the game is served, with its path if it has one, such as `https://play.example.com`.
 */
export function loadCriticalPath(gameUrl: string | URL): Promise<void>;

export type CriticalPathScreen = 'play' | 'stats' | 'settings';

export type CriticalPathComparison =
  { kind: 'ranked'; percentile: number } | { kind: 'pace'; usual_s: number; delta_s: number } | { kind: 'first' };

/** A daily win. The time, counts and stars are null only if an operator had already restored that day. */
export interface CriticalPathResult {
  /** Such as `2027-05-12`. */
  day: string;
  puzzle: null;
  /** The board has this many tiles a side. */
  size: number;
  /** With the cost of hints. */
  elapsed_ms: number | null;
  moves: number | null;
  hints: number | null;
  reworks: number | null;
  stars: number | null;
  /** Null while the operator has XP switched off. */
  xp: { base: number; bonus: number; total: number } | null;
  streak: number;
  comparison: CriticalPathComparison | null;
  /** The day had been won already, and this is the win that stands. */
  duplicate?: boolean;
}

export interface CriticalPathError {
  /**
   * - `signed_out`: your token route said that it has no user.
   * - `token_failed`: it failed in another way.
   * - `bad_handoff`: the game refused the token.
   * - `unreachable`: the game did not answer, or does not allow this origin.
   * - `popup_blocked`: the browser refused the new tab.
   */
  code: 'signed_out' | 'token_failed' | 'bad_handoff' | 'unreachable' | 'popup_blocked';
  /** The cause, in English, for your logs. The tile tells the player itself. */
  message: string;
}

/** All of them bubble. */
export interface CriticalPathEventMap {
  /** The game has confirmed a win. Grant nothing of value on a browser's word: ask from your server. */
  'critical-path:completed': CustomEvent<CriticalPathResult>;
  /** The dialog has closed. */
  'critical-path:closed': CustomEvent<null>;
  /** The tile could not sign in or reach the game. */
  'critical-path:error': CustomEvent<CriticalPathError>;
}

export interface CriticalPathTileAttributes {
  /** Your route that answers a POST with `{"token": JWT}`, or with 401 when nobody is signed in. */
  'token-url'?: string | null | undefined;
  /** Any string that changes with your user. On a change the tile forgets the last user at once. */
  user?: string | null | undefined;
  /** `tab` opens the game in a new tab, in place of a dialog. */
  target?: 'tab' | null | undefined;
  /** Another name than the game's. */
  name?: string | null | undefined;
  scheme?: 'light' | 'dark' | null | undefined;
  /** A language tag, such as `es-MX`. */
  lang?: string | undefined;
}

/** Each property may be set at any time. The methods exist once `loadCriticalPath` has resolved. */
export interface CriticalPathTileElement extends HTMLElement {
  /** The `token-url` attribute. */
  tokenUrl: string | null;
  /** Any string that changes with your user. On a change the tile forgets the last user at once. */
  user: string | null;
  target: 'tab' | null;
  name: string | null;
  scheme: 'light' | 'dark' | null;
  /** Gives a new token, in place of `token-url`. When nobody is signed in, throw an error whose `status` is 401. */
  getToken: () => string | Promise<string>;
  /** Opens the game, or turns the open game to another screen. A failure is told by `critical-path:error`. */
  open(screen?: CriticalPathScreen): Promise<void>;
  /** Closes the dialog. */
  close(): void;
  /** Asks again who the user is and how their day stands. It never rejects. */
  refresh(): Promise<void>;
}

/** What a framework allows on a `<div>`, with the tile's own attributes and `ref`. */
type TileProps<Elements> = (Elements extends { div: infer Props }
  ? Omit<Props, 'ref' | keyof CriticalPathTileAttributes>
  : unknown) &
  CriticalPathTileAttributes & {
    /** React 19 passes it on only if the element is already defined, so wait for `loadCriticalPath`. */
    getToken?: CriticalPathTileElement['getToken'] | undefined;
    class?: string | undefined;
    ref?:
      { current: CriticalPathTileElement | null } | ((tile: CriticalPathTileElement | null) => void) | null | undefined;
  };

declare global {
  interface HTMLElementTagNameMap {
    'critical-path-tile': CriticalPathTileElement;
  }
  interface GlobalEventHandlersEventMap extends CriticalPathEventMap {}
}

// TypeScript passes over each of these whose framework is not installed.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'critical-path-tile': TileProps<IntrinsicElements>;
    }
  }
}

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'critical-path-tile': TileProps<IntrinsicElements>;
    }
  }
}
