//! A site's own name, logo and colour, and the styles that they make.

use std::{fmt, str::FromStr};

use crate::problem::{Kind, Problem, Result, quoted};

const DEFAULT_TITLE: &str = "Cluepad";
/// Text is readable at this contrast with its ground, by WCAG 2.
const LEAST_CONTRAST: f64 = 4.5;
const WHITE: Colour = Colour([u8::MAX; 3]);
/// No ground that `dark.css` puts under coloured text is lighter than this, and no shade is.
const LIGHTEST_DARK_GROUND: Colour = Colour([0x38; 3]);

#[derive(Clone, Default)]
pub(crate) struct Brand {
    pub(crate) title: Option<String>,
    /// A `data:` URL.
    pub(crate) logo: Option<String>,
    pub(crate) accent: Option<Colour>,
}

impl Brand {
    pub(crate) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(DEFAULT_TITLE)
    }

    /// `static/brand/` and `dark.css` have the rules that use these variables.
    pub(super) fn css(&self, accent_rules: &str, logo_rules: &str) -> String {
        let mut css = String::new();
        if let Some(accent) = self.accent {
            css += &format!(
                ":root {{ --own: {accent}; --own-dark: {}; --own-tint: {}; --own-light: {}; --own-shade: {}; }}\n",
                accent.readable(),
                accent.tint(),
                accent.lightened(),
                accent.shade()
            );
            css += accent_rules;
        }
        if let Some(logo) = &self.logo {
            css += &format!(":root {{ --logo: url({logo}); }}\n{logo_rules}");
        }
        css
    }

    /// The logo as a site's icon.
    pub(super) fn icon(&self) -> Option<String> {
        let picture = format!("<image width=\"1\" height=\"1\" href=\"{}\"/>", self.logo.as_ref()?);
        Some(format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1 1\">{picture}</svg>\n"))
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Colour([u8; 3]);

impl Colour {
    fn luminance(self) -> f64 {
        let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.0.map(|part| linear(f64::from(part) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast_with(self, darker: Self) -> f64 {
        (self.luminance() + 0.05) / (darker.luminance() + 0.05)
    }

    /// The same hue, dark enough for text on white and for white text.
    fn readable(mut self) -> Self {
        while WHITE.contrast_with(self) < LEAST_CONTRAST {
            self.0 = self.0.map(|part| part - part.div_ceil(16));
        }
        self
    }

    /// A tenth of it on white.
    fn tint(self) -> Self {
        Self(self.0.map(|part| u8::MAX - (u8::MAX - part) / 10))
    }

    /// The same hue, light enough for text on a dark page and for dark text.
    fn lightened(mut self) -> Self {
        while self.contrast_with(LIGHTEST_DARK_GROUND) < LEAST_CONTRAST {
            // White would make it grey, so that is added only when it can get no brighter.
            let brighter = self.0.map(|part| part.saturating_add(part.div_ceil(16)));
            let is_brightest = self.0.contains(&u8::MAX) || brighter == self.0;
            self.0 = if is_brightest { self.0.map(|part| part + (u8::MAX - part).div_ceil(16)) } else { brighter };
        }
        self
    }

    /// What takes the place of its tint on a dark page.
    fn shade(self) -> Self {
        let Self(light) = self.lightened();
        Self([0, 1, 2].map(|at| LIGHTEST_DARK_GROUND.0[at] - (u8::MAX - light[at]) / 6))
    }
}

impl FromStr for Colour {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| digit << 4 | digit))),
            Some(digits @ [_, _, _, _, _, _]) => Ok(Self([0, 2, 4].map(|at| digits[at] << 4 | digits[at + 1]))),
            _ => Err(Problem::new(Kind::Input, format!("{} is not a colour", quoted(text)))
                .hint("Give it in hexadecimal and in quotes, as \"#0b6e4f\".")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
