import shared from "../../playwright.config.js";

export default { ...shared, testDir: ".", outputDir: "../../test-results/programs" };
