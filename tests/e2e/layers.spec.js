import { expect, test } from "@playwright/test";
import { faultsOf, layerFaults } from "../../scripts/layers.mjs";

test("the imports of src/ and www/ run one way", () => {
  expect(layerFaults()).toEqual([]);
});

for (const [path, source, name] of [
  ["src/auto/mod.rs", "use crate::session::Session;", "session"],
  ["src/auto/mod.rs", "use crate::{base::{Rows, Sets}, session};", "session"],
  ["src/judge/gap.rs", "let k = super::super::auto::choose();", "auto"],
  ["src/judge/gap.rs", "use crate::Session;", "Session"],
  ["www/ui/plot.ts", 'import type { Store } from "../state/store.js";', "state"],
  ["www/features/tours/guide.ts", 'await import("../share/link.js");', "share"],
]) {
  test(`${source} is refused in ${path}`, () => {
    expect(faultsOf(path, source)).toEqual([`${path} may not import ${name}.`]);
  });
}
