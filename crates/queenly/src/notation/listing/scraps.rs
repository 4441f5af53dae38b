//! Whether the words that no board took might be a damaged one.

use super::{line::Record, prose, shape::Shape, shape::starts_with_year};
use crate::notation::{Cell, Claim, Hints, Is, Token, count, token, words};

/// Whether a line that holds no board is printed as the boards' lines are.
pub fn is_cut_short(record: &Record, shape: &Shape) -> bool {
    let Shape { label, line, head, assigns, digits, .. } = shape;
    let (skeleton, numbers) = (&record.skeleton, record.skeleton.matches('0').count());
    let body = skeleton.strip_prefix(label).filter(|_| !label.is_empty());
    // It is the start of such a line, and goes past the label, into a bracket or past a row's name.
    let goes_on = skeleton.len() > label.len() || skeleton.contains('{');
    let names_a_row = *assigns || prose::names_a_row(skeleton);
    let is_far = numbers > 0 && names_a_row && skeleton.split_whitespace().count() > 2;
    let is_start = ((numbers > 1 && goes_on) || is_far) && line.starts_with(skeleton);
    // It has their numbered label and more, or any label of theirs and several numbers.
    let is_numbered = label.contains('0') && label.ends_with([':', '=', '.', ')', ']', '-', '>']);
    let is_labelled =
        body.is_some_and(|body| (is_numbered && !body.is_empty()) || body.matches('0').count() > 1);
    // It goes on from their head with only their words. A number alone in brackets may be a time.
    let rest = skeleton.strip_prefix(head).unwrap_or_default();
    let names = Vec::from_iter(rest.split(' ').filter(|word| word.contains(char::is_alphabetic)));
    let is_alike = !rest.is_empty()
        && names.iter().all(|name| words::has(line, name) || token::cell(name, 0).is_some())
        && (numbers == 0
            || digits.is_some()
            || !names.is_empty()
            || head.contains(char::is_alphanumeric))
        && (!head.is_empty() || (rest.starts_with(" 0") && !names.is_empty()));
    // The `None` of an empty row is no news that there is no solution.
    let is_row = numbers + names.len() > 2;
    let is_news = record.facts.iter().any(|it| it.claim != Claim::Denial || !is_row);
    // An attempt may fail: `Trial 1: stuck`.
    let is_attempt = || words::has(label, "attempt trial run restart");
    let has_failed = body.is_some_and(|it| it.contains(char::is_alphabetic) && is_attempt());
    is_start || ((is_alike || is_labelled) && !is_news && !has_failed)
}

/// The number that is printed beside a list with no word to explain it: `(2, [[…], […]])`.
pub fn figure_beside<'a>(record: &Record<'a>) -> Option<&'a str> {
    let beside =
        pattern!(r#"^(?:(?:.*\()?(?:\d+,? )?(\d+),? \[[\[({"' ]*|[\])}"' ]*\],? \(?(\d+)\)? *)$"#);
    record.words.iter().find_map(|it| Some(beside.captures(it)?.extract::<1>().1[0]))
}

/// The offset of the slip in a line that is nearly a board, such as `3 one 4 2`.
pub fn slip(record: &Record, shape: &Shape, hints: &Hints) -> Option<u32> {
    let scrap = record.words.iter().find(|scrap| might_be_board(scrap, record, shape, hints))?;
    let body = record.offset(scrap) + scrap.rfind(':').unwrap_or(0) as u32;
    let is_odd = |it: &Token| it.is == Is::Word || (it.is == Is::Mark && !it.cell.suits_a_list());
    let odd = token::read(record.text, record.at, hints).into_iter().filter(is_odd);
    odd.map(|token| token.cell.at).min_by_key(|&at| at < body).or(Some(record.offset(scrap)))
}

fn might_be_board(scrap: &str, record: &Record, shape: &Shape, hints: &Hints) -> bool {
    let (tokens, words, size) = (token::read(scrap, 0, hints), words::split(scrap), shape.size);
    let largest = size.max(2 * count(&tokens, Token::is_value));
    let is_small = |it: &Token| match it.is {
        Is::Square => shape.has_chess || size == 0,
        _ => it.cell.number().map_or(it.cell.mark() == Some(Cell::NEGATIVE), |it| it <= largest),
    };
    let start = tokens.iter().take_while(|it| it.is == Is::Separator).count();
    let runs = |is: &dyn Fn(&Token) -> bool| -> Vec<usize> {
        tokens[start..].split(|it| !is(it) && !it.ends_a_cell()).map(|run| count(run, is)).collect()
    };
    let (columns, figures) = (runs(&is_small), runs(&|token| token.is == Is::Number));
    let small = count(&words, |word| token::number(word).is_some_and(|it| it <= largest as u64));
    let names = count(&words, |word| word.starts_with(char::is_alphabetic));
    let is_decimal = |it: &Token| it.is == Is::Word && !it.text.contains(char::is_alphabetic);
    let has_decimals = tokens.iter().any(is_decimal);
    let marks = count(&tokens, |it| it.is == Is::Mark && (it.cell.is_queen() || it.text == "."));

    // Three columns side by side, or as many numbers as a list has, as in an uninitialised array.
    let is_list = columns.iter().any(|&run| run > 2)
        || (shape.has_lists && size > 3 && figures.iter().any(|&run| run >= size));
    let is_row = tokens
        .iter()
        .any(|it| it.is == Is::Run && it.has_queen() && it.text.chars().count() > 3)
        || (marks > 2 && marks + 1 == size && tokens.iter().all(|it| it.text.chars().count() < 6));
    // A board that is one word, with a slip in it or cut short.
    let is_digit = |it: char| it.is_ascii_digit() || (shape.has_chess && "Qq/".contains(it));
    let (first, line) = (scrap.split_whitespace().next().unwrap_or_default(), record.text.trim());
    let word = &first.trim_matches('"').replace("None", "?");
    let slips = count(word.chars(), |mark| !is_digit(mark));
    let is_word = (shape.has_chess || (shape.digits > Some(3) && !shape.is_matrix))
        && (first == line || (word.len() > 4 && shape.digits == Some(word.len())))
        && (slips == 0 || (slips == 1 && word.chars().count() > 3))
        && !pattern!(r"^#|^0\.|[:.)]$|^\d+/\d+$").is_match(word);
    let is_word = is_word || (shape.has_chess && pattern!(r"^([a-zA-Z]-?\d+){2}").is_match(first));
    // Or one that runs into other words: `2413Total: 2`.
    let is_joined = shape.is_spelled(token::digits(line))
        && !(record.holds_data() || starts_with_year(line))
        && prose::may_count(&record.skeleton);
    // Two columns where a board would start or go on, or a pair with a slip: `2,abc` or `0.5,2`.
    let is_pair = matches!(tokens[..], [row, gap, column] if gap.ends_a_cell()
        && column.is != Is::Open && !token::digits(row.text).is_empty()
        && token::has(&[row, column], &[Is::Number]));
    // Outside a board's brackets, two numbers are other fields: `8 1 [0, 4, …]`.
    let outside = pattern!(r#"^[^\[\]]*\[[\[("' ]*$|^[\])"']*\][^\[(]*$"#);
    let follows_board = record.holds_data() && record.offset(scrap) > record.at;
    let has_two = columns[0] > 1 || (follows_board && columns.contains(&2));
    let is_part = (has_two && !(record.holds_data() && outside.is_match(scrap)))
        || (shape.has_pairs && is_pair)
        || (shape.has_slashes && pattern!(r"^\W*\d+/\d+\W*$").is_match(line));
    // Far more small numbers than words, whatever stands between them, or a board's worth of any.
    let joined = count(&words, |it| first == line && !line.contains(':') && words::is_number(it));
    let apart = count(&tokens, |token| token.text.parse::<f64>().is_ok());
    let is_numbers = (small > 2.max(2 * names) && (!has_decimals || count(&tokens, is_small) > 2))
        || (size > 3 && small >= size && 3 * small > 2 * names && !has_decimals)
        || (size > 3 && [joined, apart].contains(&size) && names == 0);
    is_list
        || is_row
        || is_word
        || is_joined
        || ((is_part || is_numbers) && record.facts.is_empty())
}
