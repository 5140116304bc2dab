/** The start of a saved page has the tag that holds its pack. */
const HEAD_BYTES = 2048;

/** The pack's link, if the file is a pack that was saved as a web page. */
export function packInPage(file: string | Uint8Array): string | undefined {
  if (typeof file === 'string') return undefined;
  const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
  if (!text(file.subarray(0, HEAD_BYTES)).includes('name="tumblewall-pack"')) return undefined;
  const page = new DOMParser().parseFromString(text(file), 'text/html');
  return page.querySelector<HTMLMetaElement>('meta[name=tumblewall-pack]')?.content;
}
