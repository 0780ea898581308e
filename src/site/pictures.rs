//! Which sheets of a game are offered as pictures, and the links to them.

use serde::Serialize;

use super::GamePage;
use crate::{job::Job, locale::Locale, options::Side};

/// One side's sheet as a picture.
#[derive(Serialize)]
pub(super) struct PictureLink {
    name: Option<&'static String>,
    svg: String,
    png: String,
}

impl GamePage {
    /// The sides that may be shown. A puzzle's answers are among them only once they are out.
    pub(super) fn pictured_sides(&self) -> Vec<Side> {
        let job = Job { side: self.side(self.has_answers), ..self.job.clone() };
        let mut sides = job.sides().to_vec();
        // A feature's puzzle never has its answers in its own job.
        sides.extend(job.variant.mode.spec().answers.filter(|_| self.has_answers && !job.has_answers()));
        sides.retain(|&side| job.has_sheet(side));
        sides
    }

    pub(super) fn picture_links(&self) -> Vec<PictureLink> {
        let job = &self.job;
        let locale = Locale::closest(job.look.lang);
        let link = |side| PictureLink {
            name: locale.label(&job.variant.side_name(side)),
            svg: self.path(&job.start, &format!("{side}.svg")),
            png: self.path(&job.start, &format!("{side}.png")),
        };
        self.pictured_sides().into_iter().map(link).collect()
    }
}
