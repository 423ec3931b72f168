//! The framing that the protocols of editors share: a `Content-Length` header, a blank line, and that much JSON.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::Value;

const HEADER: &str = "content-length:";
const MAX_LENGTH: u64 = 64 << 20;

/// The next message, or what is wrong with it. A fault costs only that message. There is none at the end of the input.
pub fn read(input: &mut impl BufRead) -> Option<Result<Value, String>> {
    let Some(length) = read_length(input)? else {
        return Some(Err(format!("a message needs a Content-Length of at most {MAX_LENGTH} bytes")));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok().filter(|&read| read as u64 == length)?;
    Some(serde_json::from_slice(&body).map_err(|error| format!("the message is not JSON: {error}")))
}

/// Reads up to the blank line that ends the headers, and gives the length if they have a valid one.
#[allow(clippy::option_option, reason = "the outer one is the end of the input, as in `read`")]
fn read_length(input: &mut impl BufRead) -> Option<Option<u64>> {
    let (mut length, mut has_headers) = (None, false);
    loop {
        let mut line = Vec::new();
        input.take(MAX_LENGTH).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        let line = String::from_utf8_lossy(line.trim_ascii()).to_ascii_lowercase();
        if line.is_empty() && has_headers {
            return Some(length);
        }
        has_headers |= !line.is_empty();
        // A body has no line ending, so the header may follow the remains of a faulty message.
        if let Some((_, digits)) = line.rsplit_once(HEADER) {
            length = digits.trim().parse().ok().filter(|&length| length <= MAX_LENGTH);
        }
    }
}

/// Sends a message to standard output.
pub fn write(message: &impl Serialize) -> io::Result<()> {
    let (body, mut output) = (serde_json::to_string(message)?, io::stdout().lock());
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faulty_message_costs_only_itself() {
        let good = "Content-Type: x\r\ncontent-length: 4\r\n\r\n\"é\"\r\nContent-Length: 1\n\n7";
        for (faulty, cause) in [
            ("Content-Length: 3\r\n\r\n{{{", "not JSON"),
            ("Content-Length: 2\r\n\r\n{\"cut\":1}", "not JSON"),
            ("Content-Length: ten\r\n\r\n{}", "needs a Content-Length"),
            ("Content-Length: 99999999999\r\n\r\n{}", "needs a Content-Length"),
            ("Size: 2\r\n\r\n{}", "needs a Content-Length"),
        ] {
            let text = format!("{faulty}{good}Content-Length: 9\r\n\r\n1");
            let mut input = text.as_bytes();
            let messages: Vec<_> = std::iter::from_fn(|| read(&mut input)).collect();
            assert!(messages[0].as_ref().is_err_and(|error| error.contains(cause)), "{faulty}");
            assert_eq!(messages[1..], [Ok("é".into()), Ok(7.into())], "{faulty}");
        }
    }
}
