//! Pictures as files.

use std::path::Path;

use super::Picture;
use crate::formats::Files;
use crate::{Error, Result};

/// A format of picture files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// `.svg`.
    Svg,
    /// `.png`.
    Png,
    /// `.tex`: a whole LaTeX document.
    Latex,
    /// `.tikz`: a `tikzpicture` for `\input`.
    Tikz,
}

impl FileKind {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Result<FileKind> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(FileKind::Svg),
            Some("png") => Ok(FileKind::Png),
            Some("tex") => Ok(FileKind::Latex),
            Some("tikz") => Ok(FileKind::Tikz),
            _ => Err(Error::invalid(format!(
                "the name of a picture ends in .svg, .png, .tex or .tikz, and {} does not",
                path.display()
            ))),
        }
    }
}

impl Picture {
    /// Writes it to a file, in the format that the name asks for. `scale` is as in [`to_png`](Self::to_png).
    pub fn save(&self, files: &Files, path: &Path, scale: Option<f64>) -> Result<()> {
        let bytes = match FileKind::of(path)? {
            FileKind::Png => self.to_png(scale)?,
            _ if scale.is_some() => {
                return Err(Error::invalid("a scale is for PNG files; the other formats scale freely"));
            }
            FileKind::Svg => self.to_svg().into_bytes(),
            FileKind::Latex => self.scene.to_latex().into_bytes(),
            FileKind::Tikz => self.to_tikz().into_bytes(),
        };
        files.write(path, |out| out.write_all(&bytes))
    }
}
