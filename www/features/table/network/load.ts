// From a network that was read to a scene.

import type { Engine } from "../../../engine/client.js";
import type { Network } from "../../../model/network.js";
import { groupings, truthOf } from "../../../model/network-groups.js";
import { type Scene, sceneOf } from "../../../model/scene.js";
import type { Settings } from "../../../model/settings.js";
import { laidOut, networkSettings } from "../../../state/given-network.js";

/** The true groups are those of the only column that has any. Among several, the user chooses. */
export async function networkScene(
  engine: Engine,
  network: Network,
  settings: Partial<Settings> = {},
): Promise<Scene | undefined> {
  const [only, another] = groupings(network);
  const data = await laidOut(engine, network);
  return (
    data &&
    sceneOf({ ...data, truth: truthOf(another ? undefined : only) }, networkSettings(settings), "table")
  );
}
