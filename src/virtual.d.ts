declare module 'virtual:ninefold/tables' {
  /** The text of each file in `data/`, by file name. */
  const tables: Readonly<Record<string, string>>;
  export default tables;
}

declare module 'virtual:ninefold/tables-url' {
  /** Of the same, as JSON. */
  const url: string;
  export default url;
}
