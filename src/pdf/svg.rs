//! A finished PDF's first page as an SVG, in which each glyph is an outline.

use hayro_svg::{RenderCache, SvgRenderSettings, hayro_interpret::InterpreterSettings, hayro_syntax::Pdf};

use super::Fault;

const MILLIMETRES_A_POINT: f64 = 25.4 / 72.0;
/// A size is given to a hundredth of a millimetre.
const STEPS_A_MILLIMETRE: f64 = 100.0;

pub(crate) fn svg_of(pdf: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let unreadable = |cause: &str| Fault::Unreadable(cause.into());
    let pdf = Pdf::new(pdf).map_err(|error| unreadable(&format!("{error:?}")))?;
    let page = pdf.pages().first().ok_or_else(|| unreadable("it has no page"))?;
    let drawn =
        hayro_svg::convert(page, &RenderCache::new(), &InterpreterSettings::default(), &SvgRenderSettings::default());
    // The library's own opening tag has no unit, and its ground is a style that most editors ignore.
    let (_, contents) = drawn.split_once('>').ok_or_else(|| unreadable("its page gives no drawing"))?;
    let contents = if contents.trim().is_empty() { "</svg>" } else { contents };
    let (width, height) = page.render_dimensions();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
        width=\"{}mm\" height=\"{}mm\" viewBox=\"0 0 {width} {height}\">\n\
        <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>",
        millimetres(width),
        millimetres(height),
    );
    for line in contents.lines() {
        svg += line.trim_start();
        svg.push('\n');
    }
    Ok(svg.into_bytes())
}

fn millimetres(points: f32) -> f64 {
    (f64::from(points) * MILLIMETRES_A_POINT * STEPS_A_MILLIMETRE).round() / STEPS_A_MILLIMETRE
}
