//! The files of certificates, which may be packed with gzip.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use upstar::Form;
use upstar::internal::{excerpt, spend};
use upstar::prove::{Checker, Proof};

use super::Files;
use crate::ask::verify::Checked;
use crate::language::builtin;
use crate::{Calculator, Error, ErrorKind, Result, Value};

/// The most bytes of a line, and of a certificate once it is unpacked.
const LONGEST_LINE: usize = 16 << 20;
const LARGEST: u64 = 16 << 30;

const GZIP: &[u8] = &[0x1f, 0x8b];

/// The position that one call of a ruleset makes.
pub(crate) fn position(call: &str) -> upstar::Result<Form> {
    let name = call.split('(').next().unwrap_or_default();
    let refusal = || upstar::Error::new(format!("{} is not a position of a short game", excerpt(call)));
    builtin::find(name).and_then(|builtin| builtin.ruleset()).ok_or_else(refusal)?;
    match Calculator::new().evaluate(&upstar::internal::respelled(call)) {
        Ok(Value::Game(form)) if form.is_position() && form.is_short() => Ok(form),
        Ok(_) => Err(refusal()),
        Err(error) => Err(upstar::Error::new(error.to_string())),
    }
}

/// Writes a certificate, with gzip if its name ends in `.gz`.
pub(crate) fn save(proof: &Proof, files: &Files, path: &Path) -> Result<()> {
    files.write(path, |out| {
        if path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("gz")) {
            return out.write_all(proof.text.as_bytes());
        }
        let mut packed = GzEncoder::new(out, Compression::fast());
        for piece in proof.text.as_bytes().chunks(1 << 16) {
            spend(piece.len() / 64);
            packed.write_all(piece)?;
        }
        packed.finish().map(drop)
    })
}

/// Checks the certificate in a file.
pub(crate) fn verify_file(path: &Path) -> Result<Checked> {
    let verdict = || {
        let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
        match file.fill_buf().map_err(unreadable)?.starts_with(GZIP) {
            true => verify(&mut BufReader::new(MultiGzDecoder::new(file))),
            false => verify(&mut file),
        }
    };
    verdict().map_err(|error| error.reworded(format!("cannot check {}: {error}", path.display())))
}

fn unreadable(error: io::Error) -> Error {
    Error::invalid(error.to_string())
}

/// Checks a certificate. It is an error if it cannot be read, or its first line is not that of one.
pub(crate) fn verify(text: &mut dyn BufRead) -> Result<Checked> {
    let (mut line, mut size) = (String::new(), 0);
    let mut advance = |line: &mut String| {
        line.clear();
        let length = text.take(LONGEST_LINE as u64).read_line(line).map_err(unreadable)?;
        size += length as u64;
        spend(1 + length / 64);
        if length == LONGEST_LINE || size > LARGEST {
            let message =
                format!("a proof has at most {}G, and {}M on a line", LARGEST >> 30, LONGEST_LINE >> 20);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(length > 0)
    };
    advance(&mut line)?;
    let mut checker = Checker::new(line.trim_start_matches('\u{feff}').trim(), &position)?;
    let mut result = Ok(());
    while result.is_ok() && advance(&mut line)? {
        if !line.trim().is_empty() {
            result = checker.read(line.trim());
        }
    }
    match result.and_then(|()| checker.finish()).err() {
        Some(error) if error.is_too_large() => Err(error.into()),
        fault => Ok(Checked {
            claim: checker.claim().into(),
            valid: fault.is_none(),
            steps: checker.steps(),
            reason: fault.map(|fault| fault.to_string()),
        }),
    }
}
