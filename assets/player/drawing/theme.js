/** Return { colors, colorScheme, font }: a colour for each role of the palette of `scene`, and the font of `element`. */
export function createTheme(scene, isDark, element) {
  const colors = Object.entries(scene.palette).map(([role, [light, dark]]) => [role, isDark ? dark : light]);
  const font = getComputedStyle(element).fontFamily;
  return { colors: Object.fromEntries(colors), colorScheme: isDark ? "dark" : "light", font };
}
