// The library's readTable, on bytes. What it makes of the text is tested in tests/engine/table.rs.

import { expect, test } from "@playwright/test";
import { init, readTable } from "../../dist/core.js";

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

test("random bytes give a table or an error with a code", () => {
  let state = 1;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const common = Buffer.from('0123456789,,,;\n\n".ab');
  for (let round = 0; round < 1500; round++) {
    const bytes = Uint8Array.from({ length: random(60) }, () =>
      random(6) ? common[random(common.length)] : random(256),
    );
    expect(codeOf(bytes) ?? "read: ").toMatch(
      /^(read|no-points|ragged|bad-cell|bad-table|not-a-table|ambiguous-number): /,
    );
  }
});
