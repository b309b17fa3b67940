declare module "virtual:emoji" {
  /** The inside of a 32 by 32 SVG, by glyph without its variation selector. */
  const pictures: Record<string, string>;
  export default pictures;
}
