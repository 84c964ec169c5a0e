/** A host's page: its user, its dark mode, and the tile. */

import { type CriticalPathTileElement, loadCriticalPath } from 'critical-path-embed';
import { useEffect, useRef, useState } from 'react';

const GAME_URL: string = import.meta.env.VITE_GAME_URL ?? 'http://127.0.0.1:8000';

export function App() {
  const [user, setUser] = useState(() => /(?:^|; )user=([^;]*)/.exec(document.cookie)?.[1] ?? 'user-1');
  const [isDark, setDark] = useState(false);
  const [news, setNews] = useState('');
  const tile = useRef<CriticalPathTileElement>(null);

  useEffect(() => {
    loadCriticalPath(GAME_URL).catch((error: Error) => setNews(error.message));
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener('critical-path:completed', ({ detail }) => setNews(`Solved in ${detail.moves} moves.`), {
      signal,
    });
    addEventListener('critical-path:error', ({ detail }) => setNews(`${detail.code}: ${detail.message}`), { signal });
    return () => listeners.abort();
  }, []);

  useEffect(() => {
    document.documentElement.classList.toggle('dark', isDark);
  }, [isDark]);

  /** This stands in for a real sign-in. The server must know the new user before the tile is told. */
  function signIn(next: string) {
    document.cookie = `user=${next}; SameSite=Lax`;
    setUser(next);
    setNews('');
  }

  async function openStats() {
    await loadCriticalPath(GAME_URL);
    await tile.current?.open('stats');
  }

  return (
    <>
      <h1>Example host</h1>
      <nav>
        <select aria-label="User" value={user} onChange={(event) => signIn(event.target.value)}>
          <option>user-1</option>
          <option>user-2</option>
          <option value="">Nobody</option>
        </select>
        <label>
          <input type="checkbox" checked={isDark} onChange={(event) => setDark(event.target.checked)} /> Dark mode
        </label>
        <button onClick={openStats}>Your stats</button>
      </nav>
      <critical-path-tile ref={tile} token-url="/critical-path-token" user={user} />
      <p role="status">{news}</p>
    </>
  );
}
