//! A student's answer: one JSON object with an `order` and a `path`, or with a list `h`.

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::error::{Fault, ReadError};
use super::lines::{Line, decode, excerpt, filled_lines};
use crate::graph::Graph;
use crate::teach::homework::{Algorithm, Answer, Place, problem};

pub(crate) struct AnswerFile {
    pub answer: Answer,
    /// What the file says that it ran, as the starter and `solve --json` do.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "`check` is told by --as"))]
    pub algorithm: Option<Algorithm>,
    /// The [name](problem::name) of the problem that it says it answers.
    pub problem: Option<String>,
    /// What was skipped.
    pub note: Option<String>,
}

#[derive(Deserialize)]
struct Fields {
    order: Option<Vec<Entry>>,
    /// Null is taken for empty.
    #[serde(default, deserialize_with = "given")]
    path: Option<Option<Vec<Entry>>>,
    lines: Option<Value>,
    h: Option<Value>,
    algorithm: Option<Value>,
    solver: Option<Value>,
    problem: Option<Value>,
    cells: Option<IgnoredAny>,
}

fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

struct Entry(Place);

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let whole = |it: &Value| it.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i32);
        // One character over the limit is enough for it to be no node's name.
        let node = |name: &str| Place::Node(name.chars().take(Graph::LONGEST_NAME + 1).collect());
        let place = match (&value, value.as_array().map(Vec::as_slice)) {
            (_, Some([x, y])) => whole(x).zip(whole(y)).map(|(x, y)| Place::Cell(x, y)),
            (Value::String(name), _) => Some(node(name)),
            (Value::Number(number), _) => Some(node(number.to_string().trim_end_matches(".0"))),
            _ => None,
        };
        place.map(Self).ok_or_else(|| {
            let given = excerpt(&value.to_string());
            D::Error::custom(format!("a cell is [x, y] and a node is its name, not {given}"))
        })
    }
}

/// Whether a file that opens as nothing else was probably meant as an answer.
#[cfg(feature = "game")]
pub(crate) fn resembles(name: &str, bytes: &[u8]) -> bool {
    let text = decode(&bytes[..bytes.len().min(1 << 10)]);
    let first_key = text.trim_start().strip_prefix('{').map(str::trim_start);
    name.to_ascii_lowercase().ends_with(".json")
        || first_key.is_some_and(|it| it.starts_with(['"', '\'']))
}

/// Whether it has an answer's keys. Ask this first, since a list of cells can pass for a 0/1 matrix.
pub(crate) fn has_its_keys(bytes: &[u8]) -> bool {
    let text = decode(bytes);
    let has = |key| values_of(key, &text).next().is_some();
    let has_guesses = || values_of("h", &text).any(|value| value.starts_with('['));
    has("order") || ((has("path") || has_guesses()) && !has("maze") && !has("grid"))
}

/// The text that follows each use of a key, in JSON or in Python's notation.
fn values_of<'a>(key: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let quoted = text.match_indices(key).filter(|&(at, _)| text[..at].ends_with(['"', '\'']));
    quoted.filter_map(|(at, _)| {
        let after = text[at + key.len()..].strip_prefix(['"', '\''])?;
        Some(after.trim_start().strip_prefix(':')?.trim_start())
    })
}

/// The answer is the last line that is one, among a program's other output, or else the whole file.
pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<AnswerFile, ReadError> {
    let text = decode(bytes);
    let mut lines = filled_lines(&text);
    let first = lines.next().ok_or_else(|| Fault::new("the answer is empty").of(name))?;
    let last = lines.last();
    let whole = || parse(Line { text: text.trim(), ..first });
    let read = match (last_answer(&text), last) {
        (Some((number, Ok(file))), Some(_)) => {
            let note = format!("line {number} is the answer, and the others were skipped");
            Ok(AnswerFile { note: Some(note), ..file })
        }
        (Some((_, read)), None) => read,
        // Its first line may be only the beginning of an answer that is laid out over several.
        (Some((number, Err(_))), _) if number == first.number => whole(),
        (Some((_, Err(fault))), _) => Err(fault),
        (None, Some(last)) if last.text.starts_with('{') => parse(last),
        (None, _) => whole(),
    };
    read.map_err(|fault| fault.of(name))
}

/// A program's answer, which is the last line of its output that is one.
pub(crate) fn read_output(output: &[u8]) -> Result<Answer, String> {
    let text = decode(output);
    let last = filled_lines(&text).last().ok_or("it printed no answer")?;
    let read = last_answer(&text).map_or_else(|| parse(last), |(_, read)| read);
    let unreadable =
        |fault: Fault| format!("its output is not an answer: {}", fault.of("").cause());
    Ok(read.map_err(unreadable)?.answer)
}

/// Where in a program's output its answer is, if it has one.
#[cfg(any(test, feature = "game"))]
pub(crate) fn line_in_output(text: &str) -> Option<std::ops::Range<usize>> {
    let (number, _) = last_answer(text).filter(|(_, read)| read.is_ok())?;
    let line = filled_lines(text).find(|line| line.number == number)?;
    let start = text.len() - line.onwards(text).len();
    Some(start..start + line.text.len())
}

/// The last line that is an answer, with its number. Without one, the last that was meant as one.
fn last_answer(text: &str) -> Option<(usize, Result<AnswerFile, Fault>)> {
    let is_meant = |line: &Line| line.text.starts_with('{') && has_its_keys(line.text.as_bytes());
    let meant: Vec<Line> = filled_lines(text).filter(is_meant).collect();
    let mut reads = meant.into_iter().rev().map(|line| (line.number, parse(line)));
    let last = reads.next()?;
    if last.1.is_ok() { Some(last) } else { reads.find(|(_, read)| read.is_ok()).or(Some(last)) }
}

fn parse(Line { number, text }: Line) -> Result<AnswerFile, Fault> {
    let fault = |cause: &str| Fault::on_line(number, cause);
    if !text.starts_with('{') {
        return Err(fault(&format!("an answer is a JSON object, not {}", excerpt(text))));
    } else if text.starts_with("{'") {
        return Err(fault("this is Python's notation, not JSON; print it with json.dumps"));
    }
    // What follows the object is ignored: a program may print more without ending the line.
    let fields = Fields::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| Fault::in_json(&error, number, "answer"))?;
    let places = |entries: Vec<Entry>| entries.into_iter().map(|entry| entry.0).collect();
    let guesses = fields.h.as_ref().and_then(Value::as_array).map(|list| guesses(list));
    let answer = match (fields.order, fields.path) {
        (Some(order), Some(path)) => Answer {
            lines: fields.lines.and_then(|it| lines(&it, order.len())).unwrap_or_default(),
            guesses: guesses.unwrap_or_default(),
            ..Answer::new(places(order), places(path.unwrap_or_default()))
        },
        _ if guesses.is_some() => {
            Answer { guesses: guesses.unwrap_or_default(), ..Answer::default() }
        }
        (None, _) if fields.cells.is_some() => {
            return Err(fault("this is a problem, not an answer"));
        }
        (None, _) if fields.solver.is_some() => {
            return Err(fault("the answer has no \"order\"; give solve --trace"));
        }
        (None, _) => return Err(fault("the answer has no \"order\"")),
        (_, None) => return Err(fault("the answer has no \"path\"; without a route it is []")),
    };
    let named = fields.algorithm.or(fields.solver);
    let algorithm = named.and_then(|name| name.as_str()?.split(':').next()?.parse().ok());
    let has_only_guesses = answer.order.is_empty() && !answer.guesses.is_empty();
    let algorithm = algorithm.or(has_only_guesses.then_some(Algorithm::Heuristic));
    // A program may use the field for something of its own, such as a file's name.
    let problem = fields.problem.as_ref().and_then(Value::as_str);
    let problem = problem.filter(|text| problem::is_name(text)).map(String::from);
    Ok(AnswerFile { answer, algorithm, problem, note: None })
}

/// `None` unless it is a line number for each step. A program may use the field for something else.
fn lines(field: &Value, steps: usize) -> Option<Vec<u32>> {
    let list = field.as_array().filter(|list| list.len() == steps)?;
    list.iter().map(|line| line.as_u64()?.try_into().ok()).collect()
}

/// What is no number is left for the judge, which can say for which state it was given.
fn guesses(list: &[Value]) -> Vec<f64> {
    list.iter().map(|h| h.as_f64().unwrap_or(f64::NAN)).collect()
}

#[cfg(test)]
mod tests {
    use super::read;
    use crate::teach::homework::Algorithm;

    #[test]
    fn lines_are_kept_only_if_each_step_has_one() {
        let lines = |field: &str| {
            let text = format!(r#"{{"order": [[0,0],[1,0]], "path": [], "lines": {field}}}"#);
            read("", text.as_bytes()).unwrap().answer.lines
        };
        assert_eq!(lines("[7, 9]"), [7, 9]);
        for malformed in ["[7]", "[7, -1]", "[7, \"9\"]", "12", "null"] {
            assert!(lines(malformed).is_empty(), "{malformed}");
        }
    }

    #[test]
    fn a_list_h_is_an_answer_by_itself() {
        let file = read("", b"{\"h\": 3}\n{\"h\": [1.5, null]}\n{\"h\": 4}").unwrap();
        assert!(matches!(file.answer.guesses[..], [1.5, other] if other.is_nan()));
        assert_eq!(file.algorithm, Some(Algorithm::Heuristic));
        assert!(read("", b"{\"h\": 3}").is_err());
    }
}
