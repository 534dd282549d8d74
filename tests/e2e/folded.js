// Reaching the controls that are one press away: in a menu, or among the options.

/** Runs in the page. Opens the closed menu that one of these nodes is in, if there is one. */
function unfold(nodes) {
  for (const node of nodes) {
    for (let at = node; at; at = at.assignedSlot ?? at.parentNode ?? at.host) {
      if (!at.hidden || !at.part.contains("list")) continue;
      const opener = at.getRootNode().host.querySelector("[slot=opener]");
      opener.focus();
      return opener.click();
    }
  }
}

export async function openOptions(page) {
  const button = page.getByRole("button", { name: "Options", exact: true, expanded: false });
  if (await button.isVisible()) await button.click();
}

/** The control with this role and name, after unfolding whatever hides it. */
export async function control(page, role, name) {
  const shown = page.getByRole(role, { name, exact: true });
  if ((await shown.count()) > 0) return shown;
  if (role !== "button") await openOptions(page);
  else await page.getByRole(role, { name, exact: true, includeHidden: true }).evaluateAll(unfold);
  return shown;
}
