//! The only user of Tera.

mod brand;
mod bundle;
mod fonts;
mod labels;
mod overrides;
mod picture;
mod piece;
mod sheets;
mod stencil;

use std::{collections::BTreeMap, path::Path};

use include_dir::{Dir, File, include_dir};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tera::{Context, ErrorKind, Tera};

use self::overrides::{EXTRA, Warning, is_for_sheets};
pub(crate) use self::{
    brand::{Brand, Colour},
    bundle::Bundle,
    fonts::latin_fonts,
    labels::with_labels,
    picture::data_url,
    piece::Piece,
    sheets::definitions,
    stencil::Stencil,
};
use crate::{
    digest::hex,
    problem::{Kind, Problem, Result, choose_from},
};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static STATIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/static");
/// This many bytes of a digest tell versions apart.
const VERSION_BYTES: usize = 6;
const PROGRAM: [&str; 2] = [env!("CARGO_PKG_VERSION"), env!("CLUEPAD_SOURCES")];

/// The templates and static files in force: the built-in ones, less any that a user has overridden.
pub(crate) struct Theme {
    tera: Tera,
    /// By their path under `static/`.
    assets: BTreeMap<String, String>,
    /// Those in `static/bundles/`, by their names.
    scripts: BTreeMap<String, String>,
    /// Stands for the program and the user's files, logo and colour, as in the names of the files that may be cached for good.
    pub(crate) version: String,
    /// The user's own templates, by name.
    own_templates: BTreeMap<String, String>,
    pub(crate) brand: Brand,
    /// The user's `fonts.css`, which takes the place of the bundled font.
    own_fonts: Option<String>,
    /// Whether a sheet's template or its whole stylesheet is the user's.
    pub(crate) overridden: bool,
    /// The names of the user's files that can change how a sheet looks.
    pub(crate) sheet_files: Vec<String>,
    /// Whether any of those makes a page's look depend on its place in the document.
    pub(crate) counts_pages: bool,
    pub(crate) warnings: Vec<Warning>,
}

/// The files in `dir` by their paths, the same on every system. A browser hashes a script without its carriage returns.
fn texts(dir: &'static Dir) -> BTreeMap<String, String> {
    let text = |file: &File| Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?.replace('\r', "")));
    dir.files().filter_map(text).chain(dir.dirs().flat_map(texts)).collect()
}

impl Theme {
    /// Each file in `folder` takes the place of the built-in file of its name.
    pub(crate) fn new(folder: Option<&Path>, brand: Brand) -> Result<Self> {
        let mut warnings = Vec::new();
        let own = folder.map(|folder| overrides::read(folder, &mut warnings)).transpose()?.unwrap_or_default();
        let mut templates = texts(&TEMPLATES);
        let mut assets = texts(&STATIC);
        // The scripts' source is sent only as its bundles.
        assets.retain(|name, _| !name.starts_with("js/"));
        let bundles = assets.extract_if(.., |name, _| name.starts_with("bundles/"));
        let scripts = bundles.map(|(name, text)| (name.replace("bundles/", ""), text)).collect();
        assets.insert(fonts::STYLESHEET.into(), String::new());
        assets.insert(EXTRA.into(), String::new());
        assets.extend(brand.icon().map(|icon| ("icon.svg".into(), icon)));
        let mut mistakes = Vec::new();
        for (name, text) in &own {
            let files = if name.ends_with(".html") { &mut templates } else { &mut assets };
            let is_used = own.values().any(|other| other.contains(&format!("\"{name}\"")));
            if !files.contains_key(name) && !is_used {
                let names: Vec<_> = files.keys().map(String::as_str).filter(|name| !name.contains('/')).collect();
                let message = format!("{name} overrides nothing, and no template includes it");
                mistakes.push(Problem::new(Kind::Input, message).hint(choose_from(name, &names)));
            }
            files.insert(name.clone(), text.clone());
        }
        Problem::all(mistakes)?;
        let mut take = |prefix| -> String {
            assets.extract_if(.., |name, _| name.starts_with(prefix)).map(|(_, css)| css).collect()
        };
        // These are sent as a part of the stylesheet, and still apply when that is overridden.
        let additions = take("sheet/");
        let brand_css = brand.css(&take("brand/accent"), &take("brand/logo"));
        assets.entry("sheet.css".into()).or_default().push_str(&additions);
        assets.entry(EXTRA.into()).or_default().insert_str(0, &brand_css);
        let mut hasher = Sha256::new_with_prefix(brand_css);
        for (name, text) in &own {
            hasher.update(format!("{name}\0{text}\0"));
        }
        let digest: [u8; 32] = hasher.finalize().into();
        let version = hex(&crate::digest::digest((PROGRAM, digest))[..VERSION_BYTES]);
        if !own.contains_key(fonts::STYLESHEET) {
            assets.insert(fonts::STYLESHEET.into(), fonts::linked(&version));
        }
        let for_sheets = || own.iter().filter(|(name, text)| *name == fonts::STYLESHEET || is_for_sheets(name, text));
        Ok(Self {
            tera: compile(templates)?,
            assets,
            scripts,
            version,
            brand,
            own_fonts: own.get(fonts::STYLESHEET).cloned(),
            overridden: own.iter().any(|(name, text)| name != EXTRA && is_for_sheets(name, text)),
            sheet_files: for_sheets().map(|(name, _)| name.clone()).collect(),
            counts_pages: for_sheets().any(|(_, text)| overrides::counts_pages(text)),
            own_templates: own.into_iter().filter(|(name, _)| name.ends_with(".html")).collect(),
            warnings,
        })
    }

    pub(crate) fn assets(&self) -> &BTreeMap<String, String> {
        &self.assets
    }

    pub(crate) fn render(&self, template: &str, variables: &impl Serialize) -> Result<String> {
        self.render_in(template, &context(variables)?)
    }

    fn render_in(&self, template: &str, context: &Context) -> Result<String> {
        self.tera.render(template, context).map_err(|error| broken(&error))
    }
}

fn context(variables: &impl Serialize) -> Result<Context> {
    Context::from_serialize(variables).map_err(|error| broken(&error))
}

fn compile(templates: BTreeMap<String, String>) -> Result<Tera> {
    let mut tera = Tera::new();
    tera.register_filter("slot", piece::slot);
    tera.add_raw_templates(templates).map_err(|error| broken(&error))?;
    Ok(tera)
}

fn broken(error: &tera::Error) -> Problem {
    let message = match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            format!("template {}:{}: {}", report.filename(), report.span().start_line, report.message())
        }
        _ => format!("broken template: {error}"),
    };
    Problem::new(Kind::Template, message).hint("Mend the template, or remove it to use the built-in one.")
}
