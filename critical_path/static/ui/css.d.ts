/** Importing a stylesheet gives the name of its built file, for `loadStylesheet`. */
declare module '*.css' {
  const path: string;
  export default path;
}
