// What the build and the address say about this page. A worker runs this too, and has no document.

export const MINUTE = 60_000;

/** The loader's own tag. */
export const own = /** @type {HTMLScriptElement} */ (self.document?.currentScript);

export const isSingleFile = !own?.src;

/** @type {(name: string) => string} */
export const meta = (name) => self.document?.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

/**
 * A setting from the address, or else from those that are built into the single file.
 * @param {string} key
 * @returns {string | undefined}
 */
export function setting(key) {
  return new URLSearchParams(`${meta("penney-start").split("#")[0]}&${location.search.slice(1)}`).getAll(key).at(-1);
}

export const isKiosk = /^(|1|on|true)$/i.test(setting("kiosk") ?? "off");

/**
 * What the build has listed of one kind, by name and in order.
 * @param {"part" | "language"} kind
 * @returns {Map<string, HTMLMetaElement>}
 */
function listed(kind) {
  const tags = [...(self.document?.querySelectorAll("meta") ?? [])].filter(({ name }) => name === `penney-${kind}`);
  return new Map(tags.map((tag) => [tag.content, tag]));
}
export const [parts, languages] = [listed("part"), listed("language")];
