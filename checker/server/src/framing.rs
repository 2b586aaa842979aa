//! Where one message ends and the next begins.

use std::fmt::Write as _;
use std::io::{self, BufRead, Read};

const LONGEST_HEADER: u64 = 8 << 10;
const LENGTH_HEADER: &str = "content-length:";

#[derive(Clone, Copy)]
pub enum Framing {
    /// `Content-Length`, an empty line and the body, as in LSP.
    Headers,
    /// One message on each line.
    Lines,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Frame {
    Message(Vec<u8>),
    TooLong,
    WithoutLength,
}

/// A line that is longer than `limit` is skipped. The end of the input is an error.
fn line(input: &mut dyn BufRead, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    match input.take(limit).read_until(b'\n', &mut line)? as u64 {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        length if length == limit && !line.ends_with(b"\n") => input.skip_until(b'\n').map(|_| None),
        _ => Ok(Some(line)),
    }
}

/// The length is looked for anywhere in a line, so that the message after one whose length was too short is found.
fn length_in_headers(input: &mut dyn BufRead) -> io::Result<Option<u64>> {
    let (mut length, mut has_begun) = (None, false);
    loop {
        let header = line(input, LONGEST_HEADER)?.map(|line| String::from_utf8_lossy(&line).trim().to_lowercase());
        match header.as_deref() {
            Some("") if has_begun => return Ok(length),
            Some("") => continue,
            Some(header) if let Some((_, value)) = header.rsplit_once(LENGTH_HEADER) => {
                length = value.trim().parse().ok()
            }
            _ => {}
        }
        has_begun = true;
    }
}

impl Framing {
    /// An error means that the client has gone. No more than `longest` bytes are ever held.
    pub(crate) fn read(self, input: &mut dyn BufRead, longest: u64) -> io::Result<Frame> {
        match self {
            Framing::Lines => loop {
                match line(input, longest)? {
                    Some(line) if line.trim_ascii().is_empty() => {}
                    line => return Ok(line.map_or(Frame::TooLong, Frame::Message)),
                }
            },
            Framing::Headers => match length_in_headers(input)? {
                None => Ok(Frame::WithoutLength),
                Some(length) if length > longest => {
                    io::copy(&mut input.take(length), &mut io::sink()).map(|_| Frame::TooLong)
                }
                Some(length) => {
                    let mut body = vec![0; length as usize];
                    input.read_exact(&mut body).map(|()| Frame::Message(body))
                }
            },
        }
    }

    pub(crate) fn frame(self, json: String) -> String {
        let json = in_ascii(json) + "\n";
        match self {
            Framing::Headers => format!("Content-Length: {}\r\n\r\n{json}", json.len()),
            Framing::Lines => json,
        }
    }
}

/// Some clients decode each packet by itself, and would lose a character that straddles two.
fn in_ascii(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => escaped.push(byte.into()),
            _ => _ = write!(escaped, "\\u{unit:04x}"),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(framing: Framing, mut input: &[u8]) -> Vec<Frame> {
        std::iter::from_fn(|| framing.read(&mut input, 100).ok()).collect()
    }

    #[test]
    fn a_bad_header_costs_one_message() {
        let input = b"Content-Length: many\r\n\r\n{}Content-Length: 1\r\n\r\n[]content-length: 2\r\nOther: x\r\n\r\n{}";
        let expected = [Frame::WithoutLength, Frame::Message(b"[".into()), Frame::Message(b"{}".into())];
        assert_eq!(frames(Framing::Headers, input), expected);
    }

    #[test]
    fn responses_are_ascii() {
        assert_eq!(Framing::Lines.frame("\"λ𝔹\"".into()), "\"\\u03bb\\ud835\\udd39\"\n");
    }
}
