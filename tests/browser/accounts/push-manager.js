// Stands in for the browser's link to its maker's push service. `window.newSubscription` asks the local one.
(() => {
  const KEY = 'test:subscription';
  const kept = () => {
    const { subscription, key } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    if (!subscription) return null;
    return {
      endpoint: subscription.endpoint,
      options: { applicationServerKey: Uint8Array.from(key).buffer },
      toJSON: () => subscription,
      unsubscribe: async () => localStorage.removeItem(KEY),
    };
  };
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => kept();
  PushManager.prototype.subscribe = async ({ userVisibleOnly, applicationServerKey }) => {
    if (!userVisibleOnly || Notification.permission !== 'granted') throw new DOMException('', 'NotAllowedError');
    const key = [...applicationServerKey];
    if (!kept()) localStorage.setItem(KEY, JSON.stringify({ subscription: await window.newSubscription(key), key }));
    return kept();
  };
})();
