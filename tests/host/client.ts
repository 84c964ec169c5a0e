// A host's server, written against the client that test_openapi.py generates. It must compile under `tsc --strict`.

import { Api, type EventPage } from './Api.js';

const game = new Api({ baseUrl: 'https://example.com' });

export function describe(event: EventPage['events'][number]): string {
  // @ts-expect-error Only one kind of event has a result.
  void event.data.result;
  switch (event.type) {
    case 'completion.recorded':
      return `${event.data.sub} earned ${event.data.result.xp?.total}`;
    case 'completion.removed':
      return event.data.day;
    case 'reminder.due':
      return `${event.data.title}: ${event.data.body}, at ${event.data.url} until ${event.data.expires_at}`;
    case 'player.erased':
      // @ts-expect-error An erasure has no day.
      return event.data.day;
    default:
      return event satisfies never;
  }
}

export async function follow(after: string): Promise<string[]> {
  const { data: page } = await game.api.getHostEvents({ after, limit: 1000 });
  return page.events.map(describe);
}

export async function remind(sub: string): Promise<string | null> {
  // @ts-expect-error A reminder needs a time zone.
  await game.api.putHostPlayersSubReminder(sub, { enabled: true });
  const { data } = await game.api.putHostPlayersSubReminder(sub, { enabled: true, time_zone: 'Europe/Paris' });
  return data.next_at;
}

export const streakOf = async (sub: string): Promise<number> => (await game.api.getHostPlayersSub(sub)).data.streak;
