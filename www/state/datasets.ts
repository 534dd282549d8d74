// The built-in data sets, which the features bring.

import type { TemplateResult } from "lit";
import type { Engine } from "../engine/client.js";
import type { Scene } from "../model/scene.js";
import { type Data, NO_POINTS, sceneOf } from "../model/scene.js";
import { changeSettings, DEFAULTS, type SettingName, type Settings } from "../model/settings.js";

export interface Dataset {
  id: string;
  label: string;
  /** The button's tooltip. */
  about: string;
  /** The lessons' data sets open with the lessons' settings; the others open on Auto. */
  recipe?: Partial<Settings>;
  /** Whether it follows the `n`, `noise` and `seed` settings. */
  generated?: boolean;
  /** The settings that it follows, if they are others. */
  follows?: SettingName[];
  /** The heading that its button stands under, and the button's picture as SVG, 32 pixels square. */
  shelf?: string;
  picture?: TemplateResult;
  /** Gives `undefined` if its job was cancelled. */
  load(engine: Engine, settings: Settings): Promise<Data | undefined> | Data;
}

const BLANK: Dataset = {
  id: "blank",
  label: "Blank",
  about: "An empty canvas to draw on",
  load: () => ({ points: NO_POINTS }),
};

export class Catalogue {
  /** In the order of their buttons. */
  readonly all: Dataset[];

  constructor(
    datasets: Dataset[],
    private readonly engine: Engine,
  ) {
    this.all = [...datasets, BLANK];
  }

  find(id: string): Dataset | undefined {
    return this.all.find((dataset) => dataset.id === id);
  }

  /** The settings that a data set opens with, and then these changes. */
  settingsFor(id: string, change: Partial<Settings> = {}): Settings {
    // With another size or noise, a lesson's data set is generated data like any other.
    const dataset = this.find(id);
    const reshaped = dataset?.generated && (change.n ?? change.noise ?? null) !== null;
    return changeSettings({ ...DEFAULTS, ...(!reshaped && dataset?.recipe) }, { ...change, dataset: id });
  }

  /** The scene of a data set with exactly these settings, or `undefined` if its job was cancelled. */
  async scene(settings: Settings): Promise<Scene | undefined> {
    const dataset = this.find(settings.dataset);
    if (!dataset) {
      const known = this.all.map(({ id }) => id).join(", ");
      throw new Error(`There is no data set “${settings.dataset.slice(0, 40)}”. Choose from ${known}.`);
    }
    const data = await dataset.load(this.engine, settings);
    return data && sceneOf(data, settings, "dataset");
  }
}
