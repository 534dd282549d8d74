// Taking a tour, and reading its card.

import { readFileSync } from "node:fs";
import { expect, PAGE } from "./playground.js";

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/tours/${name}.json`, import.meta.url), "utf8");

export const guide = (page) => page.getByRole("region", { name: "Tour", exact: true });
export const response = (page) => guide(page).getByRole("status");

/** The step's own text and its reveal, once their figures and every picture below them have arrived. */
export async function read(page) {
  await expect(guide(page)).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await expect(page.locator("spectral-playground")).toHaveAttribute("data-state", /ready|empty/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const paragraphs = guide(page).locator(".columns p");
  await expect(paragraphs.locator("b", { hasText: /^[…–]$|NaN/ })).toHaveCount(0);
  return (await paragraphs.allTextContents()).join(" ").replace(/\s+/g, " ").trim();
}

export const openTour = (page, tour, more = "") =>
  page.goto(`${PAGE}#${more}tour=${encodeURIComponent(tour)}`);

export const tourOf = (version, ...steps) =>
  JSON.stringify({ version, title: "T", steps: steps.map((step) => ({ title: "A", text: "B", ...step })) });

/** Presses one of the card's buttons, and reads the card. */
export async function act(page, name) {
  await guide(page).getByRole("button", { name, exact: true }).click();
  return read(page);
}

export async function answer(page, text) {
  await guide(page).getByRole("textbox", { name: "Your answer" }).fill(text);
  return act(page, "Check");
}

/** Puts the Scale slider at this share of its track. */
export async function slide(page, share) {
  const slider = page.getByRole("slider", { name: "Scale", exact: true });
  await slider.fill(String(Math.round(share * Number(await slider.getAttribute("max")))));
  return read(page);
}
