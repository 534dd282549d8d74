// Runs the R and Python programs of "Show the code". `--built` keeps the dist/ that is there.

import { installPython } from "./python.mjs";
import { fail, output, run } from "./shell.mjs";
import { installToolchain } from "./toolchain.mjs";

if (output("Rscript", ["-e", 'cat(requireNamespace("kernlab", quietly = TRUE))']) !== "TRUE") {
  fail('This needs R with kernlab: `apt-get install r-cran-kernlab`, or `install.packages("kernlab")` in R.');
}
installToolchain();
installPython("scikit-learn");
if (!process.argv.includes("--built")) run("node", ["scripts/build.mjs", "--quick"]);
run("playwright", ["test", "--config", "tests/programs/playwright.config.js"]);
