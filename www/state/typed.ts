import type { SettingName } from "../model/settings.js";
import { parseSettings } from "../model/settings.js";
import type { Store } from "./store.js";

/** Sets a setting from typed text. An empty field means `blank`; a bad value is refused with its reason. */
export function setFromText(
  store: Store,
  name: SettingName,
  text: string,
  blank: string | number | null = null,
) {
  if (text.trim() === "") return store.set({ [name]: blank });
  const { settings, complaints } = parseSettings((asked) => (asked === name ? text : null));
  store.update({ problem: complaints[0] ?? null });
  store.set(settings);
}
