// The library's readTable, on bytes. What it makes of the text is tested in tests/engine/table.rs.

import { expect, test } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { init, prepare, readTable, readWorkbook } from "../../dist/core.js";
import { fixture } from "./tables.js";

test.beforeAll(init);

const codeOf = (bytes, options) => {
  try {
    readTable(bytes, options);
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
};

test("every encoding that Excel saves gives the same table", () => {
  const text = "Größe;Straße des Kunden\r\n1,5;Café Zoë\r\nNA;Müller\r\n";
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text.normalize("NFD")),
    Buffer.from(text, "latin1"),
    wide,
    Buffer.from(wide).swap16(),
  ]) {
    expect(readTable(bytes).columns).toMatchObject([
      { name: "Größe", kind: "number", values: Float64Array.of(1.5, Number.NaN) },
      { name: "Straße des Kunden", kind: "text", values: ["Café Zoë", "Müller"] },
    ]);
  }
});

test("a guessed code page is named, and has its euro sign", () => {
  const text = "Straße des Kunden;Preis\r\nMüller;1,5 €\r\nCafé;2,5 €\r\n";
  const windows = readTable(Buffer.from(text.replaceAll("€", "\x80"), "latin1"));
  const clean = readTable(Buffer.from(text));
  expect(windows.columns).toEqual(clean.columns);
  expect(windows.columns[1].values).toEqual(Float64Array.of(1.5, 2.5));
  const guess = { code: "guessed-encoding", message: expect.stringContaining("windows-1252") };
  expect(windows.notices).toEqual([...clean.notices, guess]);
});

test("an accent far down a file is read rightly", () => {
  const text = `size,town\n${"1,Bern\n".repeat(10_000)}${"2,Zürich\n3,Genève\n".repeat(3)}`;
  for (const encoding of ["utf8", "latin1"]) {
    expect(readTable(Buffer.from(text, encoding)).columns[1].values.slice(-2)).toEqual(["Zürich", "Genève"]);
  }
});

test("other kinds of file, and other kinds of argument, are told what to do", () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  expect(codeOf(bytes("\xd0\xcf\x11\xe0\xa1\xb1"))).toMatch(/^not-a-table: .*workbook/);
  expect(codeOf(bytes("\x89PNG\r\n"))).toMatch(/^not-a-table: .*image/);
  expect(codeOf(bytes("\x1f\x8b\x08\0"))).toMatch(/^not-a-table: .*Unpack/);
  expect(codeOf("x,y\n1,2")).toMatch(/^not-a-table: .*Uint8Array/);
  expect(codeOf(new Uint8Array(100_000_001))).toMatch(/^too-large: .*100 MB/);
  expect(codeOf(bytes("x\n1"), { decimals: "," })).toMatch(/^bad-option: .*decimals/);
});

test("what LibreOffice Calc saves and copies gives the same amounts, without the total", async () => {
  const amounts = Float64Array.of(1200.5, 980, -15300.25, 42.1, 77182);
  const workbook = await readWorkbook(fixture("calc-saved.xlsx"));
  for (const { columns, notices } of [
    readTable(fixture("calc-saved.csv")),
    readTable(fixture("calc-copied.txt")),
    workbook,
  ]) {
    expect(columns.map(({ name }) => name)).toEqual(["ID", "Kunde", "Umsatz", "Rabatt", "Datum"]);
    expect(columns[0].written).toEqual(["007", "008", "012", "1.10", "020"]);
    expect([columns[1].values[1], columns[2].values]).toEqual(['Café "Zoë"', amounts]);
    expect(notices.map(({ message }) => message).join()).toContain("Gesamtergebnis");
  }
  expect([workbook.sheet, workbook.sheets]).toEqual(["Kunden", ["Kunden", "Hinweise"]]);
  for (const sheet of ["Hinweise", 2]) {
    expect((await readWorkbook(fixture("calc-saved.xlsx"), { sheet })).columns[0].name).toBe("Thema");
  }
  await expect(readWorkbook(fixture("calc-saved.xlsx"), { sheet: 3 })).rejects.toThrow("Kunden, Hinweise");
  await expect(readWorkbook(fixture("calc-saved.csv"))).rejects.toMatchObject({ code: "not-a-table" });
});

test("prepare takes columns by name or place, and a measurement keeps its spelling", () => {
  const table = readTable(Buffer.from("label,x,y\na,1.50,2\nb,,3\na,4,5\n"));
  expect(table.columns[1].written).toEqual(["1.50", "", "4"]);
  expect(prepare(table)).toMatchObject({ rows: Uint32Array.of(0, 2), features: [1, 2], truth: 0 });
  expect(prepare(table, { features: ["y"], truth: null })).toMatchObject({
    points: { data: Float64Array.of(2, 3, 5), dims: 1 },
    truth: null,
  });
  expect(() => prepare(table, { feature: [1] })).toThrow("unknown field `feature`");
  expect(() => prepare([[1, 2]])).toThrow("as readTable returns it");
});

/** Whole numbers below a bound, the same in every run. */
function seeded() {
  let state = 1;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

const OUTCOMES = /^(read|no-points|ragged|bad-cell|bad-table|not-a-table|ambiguous-number): /;

test("random bytes give a table or an error with a code", () => {
  const random = seeded();
  const common = Buffer.from('0123456789,,,;\n\n".ab');
  for (let round = 0; round < 1500; round++) {
    const bytes = Uint8Array.from({ length: random(60) }, () =>
      random(6) ? common[random(common.length)] : random(256),
    );
    expect(codeOf(bytes) ?? "read: ").toMatch(OUTCOMES);
  }
});

test("a damaged workbook gives a table or an error with a code", async () => {
  const random = seeded();
  const parts = unzipSync(fixture("calc-saved.xlsx"));
  const names = Object.keys(parts).filter((name) => /sheet|workbook|Strings|styles/.test(name));
  const scraps = [
    "",
    "<",
    ">",
    '"',
    "&",
    "-",
    "9",
    "Z",
    "1e999",
    "<c>",
    "</row>",
    "<v>x</v>",
    ' t="s"',
    ' t="e"',
  ];
  for (let round = 0; round < 400; round++) {
    const name = names[random(names.length)];
    const xml = strFromU8(parts[name]);
    const at = random(xml.length);
    const damaged = xml.slice(0, at) + scraps[random(scraps.length)] + xml.slice(at + random(8));
    const bytes = zipSync({ ...parts, [name]: strToU8(damaged) }, { level: round % 2 });
    if (round % 5 === 0) bytes[random(bytes.length)] = random(256);
    const outcome = await readWorkbook(bytes).then(
      () => "read: ",
      ({ code, message }) => `${code}: ${message}`,
    );
    expect(outcome, `round ${round}`).toMatch(OUTCOMES);
  }
});

/** The workbook that Calc saved, with one of its parts rewritten. */
function edited(name, from, to) {
  const parts = unzipSync(fixture("calc-saved.xlsx"));
  return zipSync({ ...parts, [name]: strToU8(strFromU8(parts[name]).replace(from, to)) });
}

test("a sheet that is only a chart is left out", async () => {
  const link = 'worksheet" Target="worksheets/sheet1.xml';
  const bytes = edited("xl/_rels/workbook.xml.rels", link, link.replaceAll("worksheet", "chartsheet"));
  expect((await readWorkbook(bytes)).sheets).toEqual(["Hinweise"]);
});

test("a stray value in a sheet's far corner is refused, and a mere format there is not", async () => {
  const withCorner = (cell) =>
    readWorkbook(edited("xl/worksheets/sheet1.xml", "</sheetData>", `<row r="1048576">${cell}</row>$&`));
  await expect(withCorner('<c r="XFD1048576"><v>1</v></c>')).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringContaining("column XFD and row 1048576"),
  });
  expect((await withCorner('<c r="XFD1048576" s="0"/>')).columns).toHaveLength(5);
});
