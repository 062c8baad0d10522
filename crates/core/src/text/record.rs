//! One case from values that have names: `N=48`, the cells of a table's row, or the members of a JSON object.

use super::Case;
use super::case::{ELEVATOR, answer, elevator, remote, take_case};
use super::reader::{Reader, Role};
use super::tokens::{Piece, Token, has_digit};
use super::words::{Meaning, NO_KEYS, Rank, UNITS, heading, is_among};
use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{natural, size};
use crate::puzzle::{Kind, Puzzle, Variant};
use crate::setup::count_tiles;

/// The first field that a case needs and that `has` denies.
pub(super) fn missing_field(kind: Kind, has: impl Fn(Meaning) -> bool) -> Option<Field> {
    let needed: &[Field] = match kind {
        _ if has(Meaning::Input) => &[],
        Kind::Elevator => &ELEVATOR,
        // M alone will do if it is 0.
        Kind::Remote if has(Meaning::Field(Field::KeyCount)) => &[Field::Target],
        Kind::Remote => &[Field::Target, Field::Key],
        Kind::Digits => &[Field::Target],
        Kind::Clocks => &[Field::Dial],
    };
    needed.iter().copied().find(|&field| !has(Meaning::Field(field)))
}

/// The values of a case's fields, or its whole input and the fields of a variant.
#[derive(Default)]
pub(super) struct Record<'a> {
    pub values: Vec<(Meaning, Vec<Token<'a>>)>,
    pub line: u32,
}

impl<'a> Record<'a> {
    pub fn get(&self, meaning: Meaning) -> Option<&[Token<'a>]> {
        self.values.iter().find(|(known, _)| *known == meaning).map(|(_, tokens)| &tokens[..])
    }

    pub fn missing_field(&self, kind: Kind) -> Option<Field> {
        missing_field(kind, |meaning| self.get(meaning).is_some())
    }

    pub fn puzzle(&self, reader: &mut Reader) -> Result<Puzzle> {
        let puzzle = self.build(reader.kind, reader.variant).map_err(|error| error.or_on(self.line))?;
        self.values.iter().for_each(|(_, tokens)| reader.mark(tokens, Role::Input));
        Ok(puzzle)
    }

    fn build(&self, kind: Kind, variant: &Variant) -> Result<Puzzle> {
        if let Some(field) = self.missing_field(kind) {
            return Err(Problem::Missing { field }.into());
        }
        let variant = self.variant(variant)?;
        let main = if kind == Kind::Clocks { Field::Dial } else { Field::Target };
        let whole = |tokens: &[Token]| match tokens {
            [] => {
                Err(Problem::Missing { field: if kind == Kind::Elevator { Field::Floors } else { main } }
                    .into())
            }
            _ => take_case(kind, tokens, &variant).and_then(|(puzzle, length)| {
                tokens.get(length).map_or(Ok(puzzle), |it| Err(it.out_of_place()))
            }),
        };
        let puzzle = match (self.get(Meaning::Input), kind) {
            (Some(tokens), Kind::Elevator) => whole(without_brackets(tokens))?,
            (Some(tokens), _) => whole(tokens)?,
            (None, Kind::Elevator) => {
                let [floors, width, flips, current] = ELEVATOR.map(|field| self.required(field));
                elevator([floors?, width?, flips?, current?])?
            }
            (None, Kind::Remote) => remote(self.required(Field::Target)?, self.keys()?, &variant)?,
            (None, _) => whole(self.field(main))?,
        };
        if let (Puzzle::Clocks(clocks), Some(side)) = (&puzzle, self.count(Field::Rows)?)
            && clocks.hands().rows().count() != side
        {
            return Err(Problem::WrongSize { rows: side, columns: side }.into());
        }
        Ok(puzzle)
    }

    fn field(&self, field: Field) -> &[Token<'a>] {
        self.get(Meaning::Field(field)).unwrap_or_default()
    }

    fn optional(&self, field: Field) -> Result<Option<&Token<'a>>> {
        let tokens = self.field(field);
        let extra = tokens.iter().find(|token| token.piece != Piece::Number).or(tokens.get(1));
        extra.map_or(Ok(tokens.first()), |token| Err(token.out_of_place()))
    }

    fn required(&self, field: Field) -> Result<&Token<'a>> {
        self.optional(field)?.ok_or(Problem::Missing { field }.into())
    }

    fn count(&self, field: Field) -> Result<Option<usize>> {
        self.optional(field)?.map(|token| size(&token.digits(), field)).transpose()
    }

    fn keys(&self) -> Result<&[Token<'a>]> {
        let count = self.count(Field::KeyCount)?;
        let keys = match self.field(Field::Key) {
            words if is_among(&words.iter().map(|it| it.text).collect::<String>(), NO_KEYS) => &[],
            // In a spreadsheet, a dash is an empty cell, unless M calls for a key.
            [dash] if dash.text == "-" && count != Some(1) => &[],
            keys => without_brackets(keys),
        };
        match count {
            Some(count) if count != keys.len() => {
                Err(Problem::WrongKeyCount { count, found: keys.len() }.into())
            }
            None if self.get(Meaning::Field(Field::Key)).is_none() => {
                Err(Problem::Missing { field: Field::Key }.into())
            }
            _ => Ok(keys),
        }
    }

    /// What the record says of the variant takes the place of what the caller says.
    fn variant(&self, given: &Variant) -> Result<Variant> {
        let start = self.optional(Field::Start)?.map(|it| natural(&it.digits(), Field::Start)).transpose()?;
        let tiles = match without_brackets(self.field(Field::Tiles)) {
            [] => None,
            [tiles] => Some(count_tiles(tiles.text)?),
            counts => {
                let counts =
                    counts.iter().map(|it| size(&it.digits(), Field::Tiles)).collect::<Result<Vec<_>>>()?;
                Some(counts.try_into().map_err(|_| Problem::Missing { field: Field::Tiles })?)
            }
        };
        Ok(Variant {
            start: start.or_else(|| given.start.clone()),
            tiles: tiles.or(given.tiles),
            positions: self.count(Field::Positions)?.or(given.positions),
        })
    }
}

fn without_brackets<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match tokens {
        [open, inside @ .., close] if open.piece == Piece::Open && close.piece == Piece::Close => inside,
        _ => tokens,
    }
}

/// What the headings of a table, or the keys of a JSON object, say of the values under them.
pub(super) struct Columns {
    /// `None` for an unknown heading.
    meanings: Vec<Option<Meaning>>,
    headings: Vec<String>,
    /// The rank of the column that holds the stated answers.
    best: Option<Rank>,
}

impl Columns {
    pub fn new(kind: Kind, headings: Vec<String>) -> Self {
        let mut meanings: Vec<_> = headings.iter().map(|cell| heading(kind, cell)).collect();
        // A column headed `case` holds the inputs if no other does. Otherwise it names the rows.
        let names_input = |it: &Option<Meaning>| matches!(it, Some(Meaning::Input | Meaning::Field(_)));
        let example = if meanings.iter().any(names_input) { Meaning::Note } else { Meaning::Input };
        meanings.iter_mut().filter(|it| **it == Some(Meaning::Example)).for_each(|it| *it = Some(example));
        let rank =
            |it: &Option<Meaning>| if let Some(Meaning::Answer(rank)) = it { Some(*rank) } else { None };
        let best = meanings.iter().filter_map(rank).max().filter(|&rank| rank > Rank::Own);
        Self { meanings, headings, best }
    }

    pub fn len(&self) -> usize {
        self.meanings.len()
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&Some(meaning))
    }

    pub fn known(&self) -> usize {
        self.meanings.iter().flatten().count()
    }

    pub fn is_input(&self, column: usize) -> bool {
        matches!(self.meanings.get(column), Some(Some(Meaning::Input | Meaning::Field(_))))
    }

    /// Refuses headings that leave a field out, or that give one thing twice.
    pub fn check(&self, kind: Kind) -> Result<()> {
        for (at, meaning) in self.meanings.iter().enumerate() {
            let is_read =
                self.is_input(at) || (meaning.is_some() && *meaning == self.best.map(Meaning::Answer));
            let is_in_input = matches!(meaning, Some(Meaning::Field(it)) if ![Field::Start, Field::Tiles, Field::Positions].contains(it));
            if is_read && (self.meanings[..at].contains(meaning) || (is_in_input && self.has(Meaning::Input)))
            {
                return Err(Problem::RepeatedColumn { text: excerpt(&self.headings[at]) }.into());
            }
        }
        missing_field(kind, |it| self.has(it)).map_or(Ok(()), |field| Err(Problem::Missing { field }.into()))
    }

    /// Reads the case in one row. Each cell is a slice of the text, and `index` counts the rows from 0.
    pub fn read_row(&self, cells: &[&str], index: usize, line: u32, reader: &mut Reader) -> Result<Case> {
        let (mut record, mut stated) = (Record { values: Vec::new(), line }, Vec::new());
        for (column, &meaning) in self.meanings.iter().enumerate() {
            let cell = cells.get(column).copied().unwrap_or_default();
            let tokens = || reader.lexer.split(cell, line);
            match meaning {
                Some(meaning @ (Meaning::Input | Meaning::Field(_))) => {
                    record.values.push((meaning, tokens()))
                }
                Some(Meaning::Answer(rank)) if Some(rank) == self.best && cell != "null" => stated = tokens(),
                None if has_digit(cell) && !self.may_ignore(column, &tokens(), index) => {
                    return Err(Problem::UnknownColumn { text: excerpt(&self.headings[column]) }.on(line));
                }
                _ => {}
            }
        }
        let expected = (!stated.is_empty()).then(|| answer(&stated)).transpose()?;
        let puzzle = record.puzzle(reader)?;
        reader.mark(&stated, Role::Answer);
        Ok(Case { puzzle, expected, line })
    }

    /// An unknown column could hold the right answers, unless it holds text, numbers the rows, or another
    /// column clearly does. One without a heading could also be the rest of its neighbour.
    fn may_ignore(&self, column: usize, tokens: &[Token], index: usize) -> bool {
        let is_unit = |token: &Token| is_among(token.text, UNITS);
        let is_text = tokens.iter().any(|it| it.piece == Piece::Word && !is_unit(it));
        let is_row_number = matches!(tokens, [only] if only.text.parse().is_ok_and(|it: usize| it == index || it == index + 1));
        let is_named = !self.headings[column].is_empty();
        let is_object = tokens.first().is_some_and(|first| first.text == "{");
        !is_object
            && (is_text
                || (is_row_number && (is_named || column == 0))
                || (is_named && self.best == Some(Rank::Right)))
    }
}
