// The files that Embed saves: one page from disk, and a SCORM package in scorm-again's runtime.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { drawCircle, press } from "./gestures.js";
import { expect, open, PAGE, settled, test } from "./playground.js";
import { accept, choose, SURVEY } from "./tables.js";
import { act, answer, fixture, guide, read, slide, tourOf } from "./tour.js";

const RUNTIME = new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url);
const HOMEWORK = fixture("v2-homework");

/** Saves the scene, or else this tour, from Embed. Gives the file's path. */
async function save(page, button, tour) {
  await press(page, "Embed");
  if (tour) {
    const file = { name: "tour.json", mimeType: "application/json", buffer: Buffer.from(tour) };
    await page.locator("sp-course-files input[type=file]").setInputFiles(file);
    await expect(page.getByRole("combobox", { name: "Content" })).toHaveValue("own tour");
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("one file holds a scene too big for a link, makes no request, and can save itself again", async ({
  page,
}) => {
  await open(page);
  await page.locator("spectral-playground").evaluate((element) => {
    const point = (_, at) => [(at % 2) * 9 + Math.sin(at), Math.cos(1.7 * at), Math.sin(2.3 * at)];
    element.setAttribute("k", "2");
    element.setAttribute("graph", "knn");
    element.points = Array.from({ length: 3000 }, point);
  });
  const { points, spectral } = await settled(page);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  for (let generation = 0; generation < 2; generation++) {
    const address = pathToFileURL(await save(page, "Save as one HTML file")).href;
    await page.goto("about:blank");
    requests.length = 0;
    await page.goto(address);
    expect(await settled(page)).toMatchObject({ points, spectral: { labels: spectral.labels } });
    expect(requests).toEqual([address]);
  }
});

test("one file holds a tour with its table, keeps its text as text, and leaves the drawing out", async ({
  page,
}) => {
  const body = "x,y\n0,0\n0,1\n5,0\n5,1\n";
  const headers = { "access-control-allow-origin": "*" };
  await page.route("https://course.test/rows.csv", (route) => route.fulfill({ body, headers }));
  await page.goto(`${PAGE}#dataset=blank`);
  await drawCircle(page, "Spectral", 0.3);
  const text = "</script><!-- <script> é";
  const tour = tourOf(
    2,
    { src: "https://course.test/rows.csv", k: 2, text: `${text} {n}` },
    { text: "Last" },
  );
  const path = await save(page, "Save as one HTML file", tour);
  await page.route("https://course.test/rows.csv", (route) => route.abort());
  expect(readFileSync(path, "utf8").split("</head>")[0]).not.toContain('id="scene"');
  await page.goto(pathToFileURL(path).href);
  expect(await read(page)).toBe(`${text} 4`);
  await act(page, "Next");
  await page.reload();
  expect(await read(page)).toBe("Last");
  await press(page, "Finish");
  await settled(page);
  await page.reload();
  await press(page, "Open “T” again");
  expect(await read(page)).toBe(`${text} 4`);
});

/** A course that has unpacked the package, and keeps what the runtime commits. */
async function courseWith(page, path) {
  const files = unzipSync(readFileSync(path));
  const manifest = await page.evaluate((xml) => {
    const { documentElement: root } = new DOMParser().parseFromString(xml, "text/xml");
    const resource = root.querySelector(
      `resource[identifier=${root.querySelector("item").getAttribute("identifierref")}]`,
    );
    return {
      version: root.querySelector("schemaversion").textContent,
      title: root.querySelector("item > title").textContent,
      type: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      href: resource.getAttribute("href"),
    };
  }, strFromU8(files["imsmanifest.xml"]));
  const course = { manifest, cmi: {}, accepts: true };
  await page.route("https://lms.test/**", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === "commit") {
      if (course.accepts) course.cmi = route.request().postDataJSON().cmi;
      return route.fulfill({ json: { result: course.accepts, errorCode: course.accepts ? 0 : 101 } });
    }
    const player = '<!doctype html><title>Course</title><link rel="icon" href="data:,">';
    return route.fulfill({ contentType: "text/html", body: files[name] ? Buffer.from(files[name]) : player });
  });
  course.launch = async (cmi = {}) => {
    await page.goto("https://lms.test/player");
    await page.addScriptTag({ content: readFileSync(RUNTIME, "utf8") });
    await page.evaluate(
      ([cmi, href]) => {
        window.API = new Scorm12API({ lmsCommitUrl: "/commit", logLevel: 5 });
        API.loadFromJSON({ cmi });
        window.refused = [];
        const set = API.LMSSetValue.bind(API);
        API.LMSSetValue = (name, value) => {
          const reply = set(name, value);
          if (reply !== "true") refused.push(`${name} = ${value}`);
          return reply;
        };
        document.body.append(
          Object.assign(document.createElement("iframe"), { src: href, width: 1100, height: 680 }),
        );
      },
      [cmi, manifest.href],
    );
    return page.frameLocator("iframe");
  };
  course.close = async () => {
    await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
    await page.waitForFunction(() => API.isTerminated());
    expect(await page.evaluate(() => refused)).toEqual([]);
  };
  return course;
}

test("a SCORM package reports the score and the step, and goes on from there", async ({ page }) => {
  await open(page);
  const title = "Week 4 <cuts> & “gaps”";
  const tour = JSON.stringify({ ...JSON.parse(HOMEWORK), title });
  const course = await courseWith(page, await save(page, "Save as a SCORM package", tour));
  expect(course.manifest).toEqual({ version: "1.2", title, type: "sco", href: "index.html" });

  let frame = await course.launch();
  await read(frame);
  await answer(frame, "0.61");
  await act(frame, "Next");
  await course.close();
  expect(course.cmi).toMatchObject({
    core: { lesson_location: "2", lesson_status: "incomplete", exit: "suspend", score: { raw: "25" } },
    interactions: { 0: { id: "step-1", type: "numeric", student_response: "0.61", result: "correct" } },
    // Courses hold this text for years.
    suspend_data: "0:0:1:0.61",
  });

  const { core, suspend_data } = course.cmi;
  frame = await course.launch({ core, suspend_data, student_data: { mastery_score: "70" } });
  await expect(guide(frame).getByRole("heading")).toHaveText("Separate the rings");
  await read(frame);
  expect(await act(frame, "Back")).toContain("Correct.");
  await expect(guide(frame).getByRole("textbox")).toHaveValue("0.61");
  await act(frame, "Next");
  await slide(frame, 0.45);
  for (const name of ["Check", "Next", "One", "Next"]) await act(frame, name);
  await course.close();
  expect(course.cmi.core).toMatchObject({
    lesson_location: "4",
    lesson_status: "passed",
    score: { raw: "75" },
  });

  frame = await course.launch();
  await read(frame);
  await expect(guide(frame).getByRole("textbox")).toHaveValue("");
  course.accepts = false;
  await press(frame, "Skip");
  await expect(frame.getByRole("alert")).toContainText("The course did not save your progress.");

  course.accepts = true;
  for (const _ of [2, 3]) await press(frame, "Skip");
  await expect(guide(frame)).toContainText("4 of 4");
  await press(frame, "Finish");
  await expect(frame.getByRole("alert")).toContainText("Press Finish again");
  expect(course.cmi.core.lesson_status).toBe("incomplete");
  await press(frame, "Finish");
  await expect(guide(frame)).toHaveCount(0);
  await expect.poll(() => course.cmi.core.lesson_status).toBe("completed");
});

test("a packaged scene is complete once opened, and says so if there is no course", async ({ page }) => {
  await open(page, "dataset=moons&k=3");
  const course = await courseWith(page, await save(page, "Save as a SCORM package"));
  expect((await settled(await course.launch())).spectral.k).toBe(3);
  await course.close();
  expect(course.cmi.core).toMatchObject({ lesson_status: "completed", score: { raw: "" } });
  await page.goto("https://lms.test/index.html");
  await expect(page.getByRole("alert")).toContainText("not connected to a course");
});

test("no file holds the user's table until they tick the box, and the dialog's words fit it", async ({
  page,
}) => {
  await open(page);
  await choose(page, SURVEY);
  await accept(page);
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await press(page, "Embed");
  await press(page, "Save as a SCORM package");
  await expect(page.getByRole("alert")).toContainText("Nothing was saved. The file would hold your table.");
  expect(await page.getByRole("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.getByLabel("Include my table").check();
  await press(page, "Save as one HTML file");
  await expect.poll(() => saved).toEqual(["spectral-clustering-playground.html"]);
});
