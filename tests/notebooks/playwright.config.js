import shared from "../../playwright.config.js";

const use = { ...shared.use, viewport: { width: 1280, height: 1000 } };

export default { ...shared, use, testDir: ".", outputDir: "../../test-results/notebooks" };
