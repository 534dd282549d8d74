/** Fetches a table or a tour, failing with a message that says what to check. */
export async function fetchOrExplain(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => {
    const onDisk = location.protocol === "file:" && !/^(?!file)[a-z]+:/i.test(address);
    throw new Error(
      onDisk
        ? "A page that was opened from disk may not read the files beside it."
        : "It could not be fetched. Check the address, and that its server allows other sites (CORS).",
    );
  });
  if (!response.ok) throw new Error(`Its server answered ${response.status}. Check the address.`);
  return response;
}
