// The entry point of the notebook widget, which the build puts after the element's script. It is bundled apart, so it
// reaches the engine only through the element: importing it would add a second copy.

import type { Model } from "./notebook/protocol.js";
import { hideSnapshots } from "./notebook/snapshot.js";
import { WidgetView } from "./notebook/view.js";

export default {
  render({ model, el }: { model: Model; el: HTMLElement }) {
    hideSnapshots(model.get("_key"));
    const view = new WidgetView(model, el);
    return () => view.close();
  },
};
