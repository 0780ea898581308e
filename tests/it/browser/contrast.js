// The texts on show whose contrast with their ground is under 4.5, by WCAG 2. Controls that are off are exempt.
window.faintTexts = () => {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const over = (ground, colour) => {
    const top = channels(colour);
    return ground.map((part, at) => part + (top[at] - part) * (top[3] ?? 1));
  };
  const groundOf = (element) => (element ? over(groundOf(element.parentElement), getComputedStyle(element).backgroundColor) : [255, 255, 255]);
  const luminance = (colour) => {
    const [red, green, blue] = colour.map((part) => part / 255).map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const hasText = (element) => element.matches('input, select, textarea') || [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(':disabled, .unseen');

  return [...document.body.querySelectorAll('*')].filter(hasText).filter(isShown).flatMap((element) => {
    const ground = groundOf(element);
    const styles = [getComputedStyle(element), ...(element.placeholder ? [getComputedStyle(element, '::placeholder')] : [])];
    return styles.flatMap(({ color }) => {
      const [darker, lighter] = [ground, over(ground, color)].map(luminance).sort((a, b) => a - b);
      const contrast = (lighter + 0.05) / (darker + 0.05);
      return contrast < 4.5 ? [`${contrast.toFixed(2)} ${element.outerHTML.slice(0, 100)}`] : [];
    });
  });
};
