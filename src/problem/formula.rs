//! Arithmetic in `dx` and `dy`, as a student types a heuristic.

use std::fmt;
use std::str::FromStr;

/// In characters.
const LONGEST: usize = 500;
const DEEPEST: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Formula {
    text: String,
    term: Term,
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Number(f64),
    Dx,
    Dy,
    Operation(char, Box<[Term; 2]>),
    Abs(Box<Term>),
    Sqrt(Box<Term>),
    Min(Vec<Term>),
    Max(Vec<Term>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum FormulaError {
    #[error("unknown name \"{0}\"; the valid names are dx, dy, min, max, abs and sqrt")]
    Name(String),
    #[error("\"{0}\" is not expected at character {1}")]
    Unexpected(String, usize),
    #[error("the formula is empty, or ends too soon")]
    Unfinished,
    #[error("{0} takes one value")]
    OneValue(String),
    #[error("a formula has at most {LONGEST} characters, and {DEEPEST} levels of brackets")]
    TooLarge,
}

impl Formula {
    pub fn at(&self, dx: f64, dy: f64) -> f64 {
        self.term.value(dx, dy)
    }

    /// Whether it has `dx` or `dy` in it, which nothing else that it may hold is spelt with.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn needs_positions(&self) -> bool {
        self.text.contains(['d', 'D'])
    }
}

impl Term {
    fn value(&self, dx: f64, dy: f64) -> f64 {
        // Unlike `f64::min` alone, it does not pass over a value that is no number.
        let pick = |terms: &[Self], better: fn(f64, f64) -> f64| {
            let values = terms.iter().map(|term| term.value(dx, dy));
            values.reduce(|a, b| if a.is_nan() || b.is_nan() { f64::NAN } else { better(a, b) })
        };
        match self {
            Self::Number(number) => *number,
            Self::Dx => dx,
            Self::Dy => dy,
            Self::Abs(term) => term.value(dx, dy).abs(),
            Self::Sqrt(term) => term.value(dx, dy).sqrt(),
            Self::Min(terms) => pick(terms, f64::min).unwrap_or(0.0),
            Self::Max(terms) => pick(terms, f64::max).unwrap_or(0.0),
            Self::Operation(sign, terms) => {
                let [left, right] = terms.each_ref().map(|term| term.value(dx, dy));
                match sign {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    '/' => left / right,
                    _ => left.powf(right),
                }
            }
        }
    }

    fn operation(sign: char, left: Self, right: Self) -> Self {
        Self::Operation(sign, Box::new([left, right]))
    }
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        if text.chars().count() > LONGEST {
            return Err(FormulaError::TooLarge);
        }
        let mut reader = Reader { characters: text.chars().map(plain).collect(), at: 0, depth: 0 };
        let term = reader.sum()?;
        match reader.peek() {
            None => Ok(Self { text: text.split_whitespace().collect::<Vec<_>>().join(" "), term }),
            Some(_) => Err(reader.unexpected()),
        }
    }
}

/// As it was typed, on one line.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// Signs as a word processor or a Chinese keyboard writes them.
fn plain(character: char) -> char {
    match character {
        '−' | '–' => '-',
        '×' | '·' => '*',
        '÷' => '/',
        '（' => '(',
        '）' => ')',
        '，' | ';' => ',',
        other => other.to_ascii_lowercase(),
    }
}

/// Recursive descent: each method reads what binds more tightly than the one before.
struct Reader {
    characters: Vec<char>,
    at: usize,
    depth: usize,
}

impl Reader {
    fn sum(&mut self) -> Result<Term, FormulaError> {
        let mut term = self.product()?;
        while let Some(sign) = self.take_any(&['+', '-']) {
            term = Term::operation(sign, term, self.product()?);
        }
        Ok(term)
    }

    fn product(&mut self) -> Result<Term, FormulaError> {
        let mut term = self.power()?;
        while let Some(sign) = self.take_any(&['*', '/']) {
            term = Term::operation(sign, term, self.power()?);
        }
        Ok(term)
    }

    /// Every recursion passes through here.
    fn power(&mut self) -> Result<Term, FormulaError> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(FormulaError::TooLarge);
        }
        let term = match self.take_any(&['+', '-']) {
            Some(sign) => Term::operation(sign, Term::Number(0.0), self.power()?),
            None => {
                let base = self.value()?;
                match self.take("^") || self.take("**") {
                    true => Term::operation('^', base, self.power()?),
                    false => base,
                }
            }
        };
        self.depth -= 1;
        Ok(term)
    }

    fn value(&mut self) -> Result<Term, FormulaError> {
        if self.take("(") {
            let term = self.sum()?;
            return self.expect(")").map(|()| term);
        }
        let began = self.at;
        let number = self.take_while(|it| it.is_ascii_digit() || it == '.');
        if !number.is_empty() {
            let unexpected = |_| FormulaError::Unexpected(number.clone(), began + 1);
            return number.parse().map(Term::Number).map_err(unexpected);
        }
        let name = self.take_while(|it| it.is_alphanumeric() || it == '_');
        let only = |values: Vec<Term>| match <[Term; 1]>::try_from(values) {
            Ok([value]) => Ok(Box::new(value)),
            Err(_) => Err(FormulaError::OneValue(name.clone())),
        };
        match &*name {
            "dx" => Ok(Term::Dx),
            "dy" => Ok(Term::Dy),
            "min" => self.arguments().map(Term::Min),
            "max" => self.arguments().map(Term::Max),
            "abs" => only(self.arguments()?).map(Term::Abs),
            "sqrt" => only(self.arguments()?).map(Term::Sqrt),
            "" => Err(self.unexpected()),
            _ => Err(FormulaError::Name(name)),
        }
    }

    fn arguments(&mut self) -> Result<Vec<Term>, FormulaError> {
        self.expect("(")?;
        let mut values = vec![self.sum()?];
        while self.take(",") {
            values.push(self.sum()?);
        }
        self.expect(")").map(|()| values)
    }

    /// The next character after any spaces.
    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.characters.get(self.at).copied()
    }

    fn take(&mut self, sign: &str) -> bool {
        self.peek();
        let is_next = self.characters[self.at..].iter().copied().take(sign.len()).eq(sign.chars());
        self.at += if is_next { sign.len() } else { 0 };
        is_next
    }

    fn take_any(&mut self, signs: &[char]) -> Option<char> {
        self.peek().filter(|next| signs.contains(next)).inspect(|_| self.at += 1)
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        let rest = self.characters[self.at..].iter();
        rest.take_while(|&&next| is_wanted(next)).inspect(|_| self.at += 1).collect()
    }

    fn expect(&mut self, sign: &str) -> Result<(), FormulaError> {
        if self.take(sign) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn unexpected(&mut self) -> FormulaError {
        match self.peek() {
            Some(next) => FormulaError::Unexpected(next.into(), self.at + 1),
            None => FormulaError::Unfinished,
        }
    }
}
