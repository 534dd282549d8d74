// Real touches, which the browser may take for a scroll. Playwright itself can only tap.

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Moves a finger for each path: `[x0, y0, x1, y1]`, as shares of the target's width and height. */
export async function swipe(page, target, ...paths) {
  // The compositor decides whether a touch scrolls, by the styles of the last frame that it was given.
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const touchPoints = paths.map(([x0, y0, x1, y1], id) => ({
      id,
      x: x + width * (x0 + ((x1 - x0) * step) / 10),
      y: y + height * (y0 + ((y1 - y0) * step) / 10),
    }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  // A finger that lifts while moving starts a fling, and the browser takes the next tap to stop that.
  await page.waitForTimeout(120);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
