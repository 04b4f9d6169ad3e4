//! Reads placing orders. A ship's name, position and heading may come in any order.

use super::lexer::Token;
use super::{Direction, NotationError, Word};
use crate::game::{Axis, Coord, Order, Placement, Rules, Ship, Size};

/// What has been said so far about one ship.
#[derive(Default)]
struct Clause {
    ship: Option<Ship>,
    cells: Vec<Coord>,
    direction: Option<Direction>,
    /// Whether a cell with no name and no direction is a ship of one cell.
    takes_lone_cells: bool,
}

pub(super) fn read(tokens: &[Token], rules: Rules) -> Result<Vec<Order>, NotationError> {
    let has_lone_cells = rules.ships().iter().any(|ship| ship.length == 1);
    if has_lone_cells && tokens.iter().any(|token| matches!(token, Token::Word(Word::Ship(_)) | Token::Dash))
    {
        return clauses(tokens, rules, true);
    }
    // One or two cells alone are more likely to be a shot, or the ends of one ship.
    let cells = tokens.iter().filter(|token| matches!(token, Token::Cell(_))).count();
    let as_ends = clauses(tokens, rules, false);
    let is_one_line = |orders: &Vec<Order>| {
        let cells: Vec<_> = orders.iter().flat_map(|order| order.placement.cells()).collect();
        let is_shared = |part: fn(&Coord) -> u8| cells.iter().all(|cell| part(cell) == part(&cells[0]));
        !tokens.contains(&Token::Comma) && (is_shared(|cell| cell.row) || is_shared(|cell| cell.column))
    };
    if has_lone_cells && cells > 2 && as_ends.as_ref().ok().is_none_or(is_one_line) {
        let lone = clauses(tokens, rules, true).ok().filter(|orders| orders.len() == cells);
        return lone.map_or(as_ends, Ok);
    }
    as_ends
}

fn clauses(tokens: &[Token], rules: Rules, takes_lone_cells: bool) -> Result<Vec<Order>, NotationError> {
    let (size, mut orders) = (rules.size, Vec::new());
    let in_fleet = |class| rules.preset.ship(class).ok_or(NotationError::NoSuchShip(class));
    let mut clause = Clause { takes_lone_cells, ..Clause::default() };
    for (index, &token) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| tokens[before]);
        if clause.ends_at(token, before, &tokens[index + 1..], size)
            && !clause.is_named_next(&tokens[index..], rules)
        {
            let ended = std::mem::replace(&mut clause, Clause { takes_lone_cells, ..Clause::default() });
            orders.push(ended.after(orders.last(), rules).order(size)?);
        }
        match token {
            Token::Cell(cell) => clause.cells.push(cell.on(size).ok_or(NotationError::OffBoard)?),
            Token::Word(Word::Ship(class)) => clause.ship = Some(in_fleet(class)?),
            Token::Word(Word::Direction(direction)) => clause.direction = Some(direction),
            Token::Either(one, other) => match (in_fleet(one), in_fleet(other)) {
                (Ok(one), Ok(other)) => return Err(NotationError::WhichShip(one, other)),
                (one, other) => clause.ship = Some(one.or(other)?),
            },
            Token::NotLatin => return Err(NotationError::NotLatin),
            Token::Word(_) | Token::Unknown => return Err(NotationError::NotAPlacement),
            Token::Dash | Token::Comma => {}
        }
    }
    if !clause.is_empty() || orders.is_empty() {
        orders.push(clause.after(orders.last(), rules).order(size)?);
    }
    Ok(orders)
}

impl Clause {
    fn is_empty(&self) -> bool {
        self.ship.is_none() && self.cells.is_empty() && self.direction.is_none()
    }

    fn has_position(&self) -> bool {
        self.cells.len() > 1 || (self.cells.len() == 1 && (self.direction.is_some() || self.is_one_cell()))
    }

    fn is_one_cell(&self) -> bool {
        self.ship.map_or(self.takes_lone_cells && self.direction.is_none(), |ship| ship.length == 1)
    }

    /// Whether `token` begins the next ship's order.
    fn ends_at(&self, token: Token, before: Option<Token>, after: &[Token], size: Size) -> bool {
        match token {
            Token::Word(Word::Ship(_)) | Token::Either(..) => self.ship.is_some(),
            Token::Word(Word::Direction(_)) => self.direction.is_some(),
            Token::Cell(_) => {
                self.has_position() && before != Some(Token::Dash) && !self.goes_on(token, after, size)
            }
            Token::Comma => {
                self.has_position()
                    && !after.split_first().is_some_and(|(&next, rest)| self.goes_on(next, rest, size))
            }
            _ => false,
        }
    }

    /// Whether the rest begins with the other end of this ship and then its name, as in `C1 C3 cruiser`.
    fn is_named_next(&self, rest: &[Token], rules: Rules) -> bool {
        let (&[from], None, &[Token::Cell(to), Token::Word(Word::Ship(class)), ..]) =
            (&self.cells[..], self.ship, rest)
        else {
            return false;
        };
        let run = to.on(rules.size).and_then(|to| Placement::between(from, to));
        run.zip(rules.preset.ship(class)).is_some_and(|(run, ship)| run.length() == ship.length)
    }

    /// Whether `token` is the next cell of a ship that is being spelt out, as in `A1 A2 A3`.
    fn goes_on(&self, token: Token, after: &[Token], size: Size) -> bool {
        let Token::Cell(cell) = token else { return false };
        let opens_its_own = matches!(after, [Token::Dash | Token::Word(Word::Direction(_)), ..]);
        let longer =
            self.cells.first().zip(cell.on(size)).and_then(|(&from, to)| Placement::between(from, to));
        let is_next = |run: Placement| {
            usize::from(run.length()) == self.cells.len() + 1
                && self.cells.iter().all(|&cell| run.covers(cell))
        };
        !opens_its_own && longer.is_some_and(is_next)
    }

    /// With only a cell and a direction, it is another ship of the class before, as in `destroyers A1 down, A3 down`.
    fn after(self, before: Option<&Order>, rules: Rules) -> Self {
        let class =
            before.and_then(|order| order.class).filter(|&class| rules.preset.slots(class).count() > 1);
        let alike = class
            .and_then(|class| rules.preset.ship(class))
            .filter(|_| self.cells.len() == 1 && self.direction.is_some());
        Self { ship: self.ship.or(alike), ..self }
    }

    fn order(self, size: Size) -> Result<Order, NotationError> {
        let placement = match (&self.cells[..], self.ship, self.direction) {
            ([], Some(ship), _) => return Err(NotationError::NoPosition(ship)),
            ([], None, _) => return Err(NotationError::NotAPlacement),
            (&[cell], ..) if self.is_one_cell() => Placement::new(cell, Axis::Across, 1),
            ([_], None, _) => return Err(NotationError::NoShip),
            (&[cell], Some(ship), None) => return Err(NotationError::NoDirection(ship, cell)),
            (&[cell], Some(ship), Some(direction)) => extend(cell, direction, ship)
                .filter(|run| run.fits(size))
                .ok_or(NotationError::RunsOffBoard(ship))?,
            (&[first, .., last], ..) => Placement::between(first, last)
                .filter(|run| self.cells.iter().all(|&cell| run.covers(cell)))
                .ok_or(NotationError::Diagonal)?,
        };
        Ok(Order { class: self.ship.map(|ship| ship.class), number: None, placement })
    }
}

fn extend(from: Coord, direction: Direction, ship: Ship) -> Option<Placement> {
    let reach = ship.length - 1;
    let end = match direction {
        Direction::Right => Coord::new(from.row, from.column + reach),
        Direction::Down => Coord::new(from.row + reach, from.column),
        Direction::Left => Coord::new(from.row, from.column.checked_sub(reach)?),
        Direction::Up => Coord::new(from.row.checked_sub(reach)?, from.column),
    };
    Placement::between(from, end)
}
