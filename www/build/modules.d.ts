// What the bundler gives the source, besides `#core`: the wasm's glue, typed in tsconfig.json.

/** The address of the public site, ending in a slash. */
declare const SITE_URL: string;

/** Only in the page: the function that is its whole script. */
declare function pageScript(): void;

/** Only in the page: the text of NOTICES.txt. */
declare function pageNotices(): string;

declare module '#core-wasm' {
  const gzippedInBase64: string;
  export default gzippedInBase64;
}

declare module '#worker-source' {
  const script: string;
  export default script;
}

/** `import css from './x.css' with { type: 'text' }` */
declare module '*.css' {
  const minified: string;
  export default minified;
}

declare module '*.svg' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
