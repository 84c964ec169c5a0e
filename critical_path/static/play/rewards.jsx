/**
 * What a daily win adds to: the tree, the level, a best time and a theme, and then tomorrow's character and Share.
 * It loads at the first move, so that the page opens without it and a win still has it offline.
 */

import { config } from '../device/config.js';
import { characterOn, weekdayOf } from '../engine/progress.js';
import { themeChoiceOf } from '../page/theme-choice.js';
import { chooseTheme } from '../page/theme-saving.js';
import { Level } from '../results/Level.jsx';
import { Tree } from '../tree/Tree.jsx';
import { Button } from '../ui/controls.jsx';
import { shortTime } from '../ui/time.js';
import { t } from '../wording/words.js';

export { Share } from '../share/Share.jsx';
export { default as stylesheet } from './rewards.css';

/** @import { Me, Result, View } from '../device/types.js' */

/** The result says what the tree is until it has this many lamps. */
const EXPLAINED_FOR = 3;

/** @param {{me: Me, isArriving: boolean}} props */
export function OwnTree({ me, isArriving }) {
  return (
    <div class="tree-card">
      <Tree me={me} isArriving={isArriving} />
      <p aria-hidden="true">{t('tree-lamps', { count: me.tree?.length ?? 0 })}</p>
    </div>
  );
}

/** Times are compared in whole seconds, as they are shown. @param {{before: Me, result: Result}} props */
function BeatenBest({ before, result: { day, elapsed_ms: elapsed } }) {
  const weekday = weekdayOf(day ?? '');
  const by = Math.floor((before.best_ms?.[weekday] ?? 0) / 1000) - Math.floor((elapsed ?? Infinity) / 1000);
  if (by <= 0) return null;
  return (
    <p class="best">{t('reward-best', { character: t(`character-${characterOn(weekday)}`), by: shortTime(by) })}</p>
  );
}

/** The newest theme that a win has unlocked, if any. @param {Me} before @param {Result} result */
function unlockedBy({ themes, best_streak: best }, { xp, streak }) {
  const isNew = (/** @type {[string, number]} */ [theme, days]) =>
    !themes.includes(theme) && best < days && days <= (streak ?? 0);
  return xp ? Object.entries(config.themeUnlocks).findLast(isNew)?.[0] : undefined;
}

/** It is drawn in the new theme's own colours. @param {{me: Me, theme: string, usual: string}} props */
function Unlock({ me, theme, usual }) {
  const choice = themeChoiceOf(me);
  const isOn = choice.theme === theme;
  return (
    <div class="unlock" data-theme={theme} data-scheme="dark">
      <svg viewBox="0 0 44 44" aria-hidden="true">
        <path d="M20 44V20q0-6 6-6h8M20 34q0-6-6-6H9" pathLength="1" />
        <circle cx="34" cy="14" r="6" />
        <circle cx="8" cy="28" r="5" />
      </svg>
      <b>{t('reward-unlocked', { theme: t(`theme-name-${theme}`) })}</b>
      <Button kind="primary" onClick={() => chooseTheme(me.player.id, isOn ? usual : theme)}>
        {t(isOn ? 'reward-take-off' : 'reward-try-on')}
      </Button>
      <p role="alert">{choice.failed && t('theme-not-saved')}</p>
    </div>
  );
}

/** Only the page that saw the win remarks on what it changed. @param {{view: View, me: Me, result: Result}} props */
export function Gains({ view, me, result }) {
  const before = view.save === 'duplicate' ? null : view.beforeWin;
  const unlocked = before && unlockedBy(before, result);
  return (
    <>
      {!!me.xp && <Level xp={me.xp} before={before?.xp ?? undefined} />}
      {before && <BeatenBest before={before} result={result} />}
      {!!me.tree && me.tree.length <= EXPLAINED_FOR && <p class="muted">{t('tree-about')}</p>}
      {unlocked && <Unlock me={me} theme={unlocked} usual={before.theme} />}
    </>
  );
}

/** @param {{today: string}} props */
export function Tomorrow({ today }) {
  const character = characterOn(weekdayOf(today) + 1);
  return (
    <p class="tomorrow">
      <b>{t('reward-tomorrow', { character: t(`character-${character}`) })}</b>{' '}
      <span class="muted">{t(`character-${character}-line`)}</span>
    </p>
  );
}
