// The entry point of dist/spectral-playground.js.

import { SpectralPlayground } from "./app/element.js";
import { makeStandalone } from "./app/standalone.js";

customElements.define("spectral-playground", SpectralPlayground);

const page = document.querySelector<SpectralPlayground>("spectral-playground[standalone]");
if (page) makeStandalone(page);
