// The page's side of the service worker.

import { MINUTE, meta } from "./page.js";

/**
 * Registers the service worker, if the build made one. A page in a frame leaves that alone.
 * @returns {(isUrgent: boolean) => void} Starts a release that has arrived, or else looks for
 *   one: at once if that is urgent, and otherwise hourly.
 */
export function goOffline() {
  if (!meta("penney-offline") || window !== window.parent || !navigator.serviceWorker) return () => {};
  const workers = navigator.serviceWorker;
  const registration = workers.register(meta("penney-offline")).catch(() => undefined);
  let [hadRelease, hasArrived, looked] = [Boolean(workers.controller), false, Date.now()];
  workers.addEventListener("controllerchange", () => ([hasArrived, hadRelease] = [hadRelease, true]));
  return (isUrgent) => {
    if (hasArrived) return location.reload();
    if (!isUrgent && Date.now() - looked < 60 * MINUTE) return;
    looked = Date.now();
    registration.then((known) => known?.update()).catch(() => {});
  };
}
