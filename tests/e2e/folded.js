// Reaching the controls that are one press away: in a menu, or among the options.

/** Runs in the page. The button of the closed menu that a node is in, if there is one. */
function openerOf(node) {
  for (let at = node; at; at = at.assignedSlot ?? at.parentNode ?? at.host) {
    if (at.hidden && at.part.contains("list")) return at.getRootNode().host.querySelector("[slot=opener]");
  }
  return null;
}

export async function openOptions(page) {
  const button = page.getByRole("button", { name: "Options", exact: true, expanded: false });
  if (await button.isVisible()) await button.click();
}

/** The control with this role and name, after unfolding whatever hides it. */
export async function control(page, role, name) {
  const shown = page.getByRole(role, { name, exact: true });
  if ((await shown.count()) > 0) return shown;
  const hidden = page.getByRole(role, { name, exact: true, includeHidden: true });
  if (role !== "button") await openOptions(page);
  else if ((await hidden.count()) > 0)
    await (await hidden.first().evaluateHandle(openerOf)).asElement()?.click();
  return shown;
}
