// A SCORM 1.2 content package: a zip of the page and of a manifest that names it as the one lesson.

import { strToU8, zipSync } from "fflate";

const SCHEMAS = {
  xmlns: "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
  adlcp: "http://www.adlnet.org/xsd/adlcp_rootv1p2",
};

/** The schema allows 200 characters, and XML has no way to write most control characters. */
function xmlTitle(title: string): string {
  const text = [...title.replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, " ")].slice(0, 200).join("");
  return new XMLSerializer().serializeToString(new Text(text));
}

/** The item's identifier never changes, so a course keeps its students' progress when a package is replaced. */
const manifest = (title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="spectral-playground" version="1" xmlns="${SCHEMAS.xmlns}" xmlns:adlcp="${SCHEMAS.adlcp}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${xmlTitle(title)}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>${xmlTitle(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

export async function scormPackage(title: string, page: Blob): Promise<Blob> {
  const zip = zipSync({
    "imsmanifest.xml": strToU8(manifest(title)),
    "index.html": new Uint8Array(await page.arrayBuffer()),
  });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
