// The entry point of dist/spectral-playground.js.

import { SpectralPlayground } from "./element.js";

const page = document.querySelector("spectral-playground[standalone]");
for (const [name, value] of new URLSearchParams(location.hash.slice(1))) page?.setAttribute(name, value);

customElements.define("spectral-playground", SpectralPlayground);
