//! Links that hold a whole f-puzzles document, packed by lz-string.

/// The most characters that a link may expand to.
const EXPANDED_LIMIT: usize = 1 << 20;
/// How the packed form of every JSON object starts.
const PACKED_START: &str = "N4I";
const SITES: [&str; 4] =
    ["f-puzzles.com/?", "sudokupad.app/", "crackingthecryptic.com/", "sudokumaker.app/?"];

/// A link that opens `json` in SudokuPad.
pub fn write(json: &str) -> String {
    let packed = lz_str::compress_to_base64(json);
    format!("https://sudokupad.app/fpuzzles{}", packed.trim_end_matches('='))
}

/// Whether `word` is meant to stand for a puzzle. Any other link is taken for a credit.
pub fn recognise(word: &str) -> bool {
    let names_puzzle =
        |site: &&str| word.split_once(site).is_some_and(|(_, rest)| !rest.is_empty());
    packed_part(word).is_some() || SITES.iter().any(names_puzzle)
}

fn packed_part(word: &str) -> Option<&str> {
    let (before, _) = word.split_once(PACKED_START)?;
    let is_marked =
        before.is_empty() || ["load=", "fpuzzles", "fpuz"].iter().any(|it| before.ends_with(it));
    word[before.len()..]
        .split(['?', '&', '#'])
        .next()
        .filter(|packed| is_marked && packed.len() > 20)
}

/// The JSON in a link.
pub fn read(word: &str) -> Result<String, String> {
    let mut packed = packed_part(word)
        .ok_or(
            "expected an f-puzzles link, or SudokuPad's that starts with fpuzzles or fpuz; a short link \
             only names a puzzle on a server, and scl or SudokuMaker links are not supported",
        )?
        .to_owned();
    for (escape, plain) in [("%25", "%"), ("%2B", "+"), ("%20", "+"), ("%2F", "/"), ("%3D", "=")] {
        packed = packed.replace(escape, plain).replace(&escape.to_lowercase(), plain);
    }
    let value = |c: u8| match c {
        b'A'..=b'Z' => Some(c - b'A'),
        b'a'..=b'z' => Some(c - b'a' + 26),
        b'0'..=b'9' => Some(c - b'0' + 52),
        b'+' => Some(62),
        b'/' | b'-' | b'\\' => Some(63),
        _ => None,
    };
    let mut bits =
        packed.bytes().map_while(value).flat_map(|six| (0..6).rev().map(move |bit| six >> bit & 1));
    let mut take =
        |count| (0..count).try_fold(0, |sum, bit| Some(sum | usize::from(bits.next()?) << bit));
    match unpack(&mut take) {
        Some(units) if units.len() > EXPANDED_LIMIT => Err(format!(
            "expected a link that expands to at most {EXPANDED_LIMIT} characters, found more"
        )),
        Some(units) => Ok(String::from_utf16_lossy(&units)),
        None => Err("the link is damaged or cut short".into()),
    }
}

/// Expands lz-string's codes; `take(n)` gives the next `n` bits. It stops just past the limit, which
/// the `lz-str` crate cannot, and a line may expand to gigabytes.
///
/// Codes 0 and 1 announce a new character of 8 or 16 bits, and 2 the end. Every other code is a
/// phrase that came before: a new character, or a phrase with the character that followed it.
fn unpack(take: &mut impl FnMut(u32) -> Option<usize>) -> Option<Vec<u16>> {
    let mut text = Vec::new();
    // Where each code's phrase stands in the text. The first three codes have none.
    let mut phrases = vec![0..0; 3];
    let mut last_start = None;
    while text.len() <= EXPANDED_LIMIT {
        let start = text.len();
        let highest_code = phrases.len() - usize::from(last_start.is_none());
        // The last phrase with the first character of the next, which becomes the newest code.
        let longer = last_start.map(|last| last..start + 1);
        match take(highest_code.ilog2() + 1)? {
            2 => break,
            code @ (0 | 1) => {
                text.push(take(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase =
                    phrases.get(code).or(longer.as_ref().filter(|_| code == phrases.len()))?;
                // A character at a time, because the newest phrase overlaps its own copy.
                for at in phrase.clone() {
                    text.push(text[at]);
                }
            }
        }
        phrases.extend(longer);
        last_start = Some(start);
    }
    Some(text)
}
