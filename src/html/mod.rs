//! The only user of Tera.

mod fonts;
mod sheets;
mod stencil;

use std::{collections::BTreeMap, fs, path::Path};

use include_dir::{Dir, File, include_dir};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tera::{Context, ErrorKind, Tera};

pub(crate) use self::sheets::definitions;
use crate::problem::{Kind, Problem, Result, choose_from};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static STATIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/static");

/// The templates and static files in force: the built-in ones, less any that a user has overridden.
pub(crate) struct Theme {
    tera: Tera,
    /// By their path under `static/`.
    assets: BTreeMap<String, String>,
    /// Stands for the overriding files.
    pub(crate) digest: [u8; 32],
    pub(crate) overridden: bool,
}

fn texts(dir: &'static Dir) -> BTreeMap<String, String> {
    let text = |file: &File| Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?.to_owned()));
    dir.files().filter_map(text).chain(dir.dirs().flat_map(texts)).collect()
}

impl Theme {
    /// Each `.html` or `.css` file in `overrides` takes the place of the built-in file of its name.
    pub(crate) fn new(overrides: Option<&Path>) -> Result<Self> {
        let (mut templates, mut assets) = (texts(&TEMPLATES), texts(&STATIC));
        assets.insert("fonts.css".into(), fonts::all());
        let own = overrides.map(read_overrides).transpose()?.unwrap_or_default();
        for (name, text) in &own {
            let files = if name.ends_with(".css") { &mut assets } else { &mut templates };
            let is_used = own.values().any(|other| other.contains(&format!("\"{name}\"")));
            if !files.contains_key(name) && !is_used {
                let names: Vec<_> = files.keys().map(String::as_str).filter(|name| !name.contains('/')).collect();
                return Err(Problem::new(
                    Kind::Input,
                    format!("{name} overrides nothing, and no template includes it"),
                )
                .hint(choose_from(name, &names)));
            }
            files.insert(name.clone(), text.clone());
        }
        // These are sent as a part of the stylesheet, and still apply when that is overridden.
        let additions: String =
            assets.extract_if(.., |name, _| name.starts_with("sheet/")).map(|(_, css)| css).collect();
        assets.entry("sheet.css".into()).or_default().push_str(&additions);
        let mut hasher = Sha256::new();
        for (name, text) in &own {
            hasher.update(format!("{name}\0{text}\0"));
        }
        let mut tera = Tera::new();
        tera.add_raw_templates(templates).map_err(|error| broken(&error))?;
        Ok(Self { tera, assets, digest: hasher.finalize().into(), overridden: !own.is_empty() })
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

fn read_overrides(dir: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir).map_err(|error| Problem::unreadable(dir, &error))? {
        let path = entry.map_err(|error| Problem::unreadable(dir, &error))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if (name.ends_with(".html") || name.ends_with(".css")) && !name.starts_with('.') {
            files.insert(name, fs::read_to_string(&path).map_err(|error| Problem::unreadable(&path, &error))?);
        }
    }
    Ok(files)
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
