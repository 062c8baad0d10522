/** The build minifies a stylesheet that a module imports, and supplies its text. */
declare module "*.css" {
  const text: string;
  export default text;
}
