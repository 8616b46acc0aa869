//! What a spreadsheet does to answers: it makes a date of `3/4` or `1-2`, and a formula of `+-1` or `-*2`.

use crate::formats::rows::Cell;

/// The starts of the months' names in the commonest languages of Europe.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez fév avr jui aoû déc \
    ene abr ago dic gen mag giu lug set ott mrt mei fev out";
/// The numbers by which a spreadsheet knows the days from 2000 to 2099.
const DAYS: std::ops::RangeInclusive<u32> = 36_526..=73_050;

fn looks_like_a_date(text: &str) -> bool {
    let is_number = |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let in_figures = |separator| match Vec::from_iter(day.split(separator))[..] {
        ref parts @ [first, _, last] => parts.iter().all(is_number) && (first.len() == 4 || last.len() >= 2),
        ref parts @ [_, _] => {
            separator == '/'
                && parts.iter().all(is_number)
                && parts.iter().any(|it| it.len() == 2 && it.starts_with('0'))
        }
        _ => false,
    };
    let lower = text.to_lowercase();
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        lower.split(['-', '/', '.', ',', ' ']).filter(|it| !it.is_empty()).partition(is_number);
    let is_month = |word: &str| MONTHS.split(' ').any(|month| word.starts_with(month));
    ['/', '-', '.'].into_iter().any(in_figures)
        || (!numbers.is_empty() && matches!(words[..], [word] if is_month(word)))
        || text.contains(['月', '월'])
        || text.parse().is_ok_and(|number| DAYS.contains(&number))
}

/// Why a cell no longer holds what the student typed, if it seems not to.
pub(super) fn damage(cell: &Cell) -> Option<String> {
    let text = &cell.text;
    let is_error = text.starts_with("Err:")
        || text
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|it: char| it.is_uppercase() || it == '#'));
    if cell.is_date || looks_like_a_date(text) {
        Some(format!(
            "the spreadsheet seems to have turned it into the date {text}, as it does with 3/4 and 1-2; format the column as text, and type the answer again"
        ))
    } else {
        is_error.then(|| format!("the spreadsheet took it for a formula, and shows {text}; format the column as text, and type the answer again"))
    }
}
