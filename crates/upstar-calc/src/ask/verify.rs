//! Whether a certificate proves its claim.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Context, Question};
use crate::Result;
use crate::formats::certificate;

/// Is this certificate valid? What is no certificate at all is an error.
#[derive(Clone, Deserialize)]
pub struct Verify {
    /// The certificate.
    pub certificate: Certificate,
}

/// Where a certificate is. In JSON it is its text.
#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub enum Certificate {
    /// Here.
    Text(String),
    /// In a file, which may be packed with gzip.
    File(PathBuf),
}

impl From<String> for Certificate {
    fn from(text: String) -> Certificate {
        Certificate::Text(text)
    }
}

/// The answer to [`Verify`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked {
    /// The claim, as the first line has it.
    pub claim: String,
    /// Whether the steps prove it.
    pub valid: bool,
    /// How many steps were found sound.
    pub steps: usize,
    /// The first thing that is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub reason: Option<String>,
}

impl Question for Verify {
    type Answer = Checked;

    fn answer(&self, _: &mut Context) -> Result<Checked> {
        match &self.certificate {
            Certificate::Text(text) => certificate::verify(&mut text.as_bytes()),
            Certificate::File(path) => certificate::verify_file(path),
        }
    }
}
